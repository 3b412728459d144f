export type Nakshatra = {
  number: number;
  /** In Sanskrit. */
  name: string;
  tamil: string;
  tamilScript: string;
  telugu: string;
  teluguScript: string;
};

export type Rashi = { number: number; name: string; tamil: string; telugu: string; english: string };

function star(
  number: number,
  name: string,
  tamil: string,
  tamilScript: string,
  telugu: string,
  teluguScript: string,
): Nakshatra {
  return { number, name, tamil, tamilScript, telugu, teluguScript };
}

export const NAKSHATRAS: readonly Nakshatra[] = [
  star(1, "Ashwini", "Aswini", "அஸ்வினி", "Aswini", "అశ్విని"),
  star(2, "Bharani", "Bharani", "பரணி", "Bharani", "భరణి"),
  star(3, "Krittika", "Karthigai", "கார்த்திகை", "Kruttika", "కృత్తిక"),
  star(4, "Rohini", "Rohini", "ரோகிணி", "Rohini", "రోహిణి"),
  star(5, "Mrigashira", "Mirugaseerisham", "மிருகசீரிஷம்", "Mrugasira", "మృగశిర"),
  star(6, "Ardra", "Thiruvathirai", "திருவாதிரை", "Arudra", "ఆరుద్ర"),
  star(7, "Punarvasu", "Punarpoosam", "புனர்பூசம்", "Punarvasu", "పునర్వసు"),
  star(8, "Pushya", "Poosam", "பூசம்", "Pushyami", "పుష్యమి"),
  star(9, "Ashlesha", "Ayilyam", "ஆயில்யம்", "Aslesha", "ఆశ్లేష"),
  star(10, "Magha", "Magam", "மகம்", "Makha", "మఖ"),
  star(11, "Purva Phalguni", "Pooram", "பூரம்", "Pubba", "పుబ్బ"),
  star(12, "Uttara Phalguni", "Uthiram", "உத்திரம்", "Uttara", "ఉత్తర"),
  star(13, "Hasta", "Hastham", "ஹஸ்தம்", "Hasta", "హస్త"),
  star(14, "Chitra", "Chithirai", "சித்திரை", "Chitta", "చిత్త"),
  star(15, "Swati", "Swathi", "சுவாதி", "Swati", "స్వాతి"),
  star(16, "Vishakha", "Visakam", "விசாகம்", "Visakha", "విశాఖ"),
  star(17, "Anuradha", "Anusham", "அனுஷம்", "Anuradha", "అనూరాధ"),
  star(18, "Jyeshtha", "Kettai", "கேட்டை", "Jyeshta", "జ్యేష్ఠ"),
  star(19, "Mula", "Moolam", "மூலம்", "Moola", "మూల"),
  star(20, "Purva Ashadha", "Pooradam", "பூராடம்", "Purvashadha", "పూర్వాషాఢ"),
  star(21, "Uttara Ashadha", "Uthiradam", "உத்திராடம்", "Uttarashadha", "ఉత్తరాషాఢ"),
  star(22, "Shravana", "Thiruvonam", "திருவோணம்", "Sravanam", "శ్రవణము"),
  star(23, "Dhanishtha", "Avittam", "அவிட்டம்", "Dhanishta", "ధనిష్ఠ"),
  star(24, "Shatabhisha", "Sadayam", "சதயம்", "Satabhisham", "శతభిషము"),
  star(25, "Purva Bhadrapada", "Poorattathi", "பூரட்டாதி", "Purvabhadra", "పూర్వాభాద్ర"),
  star(26, "Uttara Bhadrapada", "Uthirattathi", "உத்திரட்டாதி", "Uttarabhadra", "ఉత్తరాభాద్ర"),
  star(27, "Revati", "Revathi", "ரேவதி", "Revati", "రేవతి"),
];

export const RASHIS: readonly Rashi[] = [
  { number: 1, name: "Mesha", tamil: "Mesham", telugu: "Mesham", english: "Aries" },
  { number: 2, name: "Vrishabha", tamil: "Rishabam", telugu: "Vrushabham", english: "Taurus" },
  { number: 3, name: "Mithuna", tamil: "Mithunam", telugu: "Mithunam", english: "Gemini" },
  { number: 4, name: "Karka", tamil: "Kadagam", telugu: "Karkatakam", english: "Cancer" },
  { number: 5, name: "Simha", tamil: "Simmam", telugu: "Simham", english: "Leo" },
  { number: 6, name: "Kanya", tamil: "Kanni", telugu: "Kanya", english: "Virgo" },
  { number: 7, name: "Tula", tamil: "Thulam", telugu: "Tula", english: "Libra" },
  { number: 8, name: "Vrishchika", tamil: "Viruchigam", telugu: "Vruschikam", english: "Scorpio" },
  { number: 9, name: "Dhanu", tamil: "Dhanusu", telugu: "Dhanussu", english: "Sagittarius" },
  { number: 10, name: "Makara", tamil: "Magaram", telugu: "Makaram", english: "Capricorn" },
  { number: 11, name: "Kumbha", tamil: "Kumbam", telugu: "Kumbham", english: "Aquarius" },
  { number: 12, name: "Meena", tamil: "Meenam", telugu: "Meenam", english: "Pisces" },
];

/** The entry of a list that tradition numbers from 1. */
export function numbered<Entry>(list: readonly Entry[], number: number): Entry {
  const entry = list[number - 1];
  if (entry === undefined) throw new RangeError(`Expected a number from 1 to ${list.length}, not ${number}`);
  return entry;
}

export function nakshatraName(number: number): string {
  return numbered(NAKSHATRAS, number).name;
}

/** Every distinct name of a star, so that each family finds the one it knows: "Shravana / Thiruvonam / Sravanam". */
export function nakshatraLabel(number: number): string {
  const { name, tamil, telugu } = numbered(NAKSHATRAS, number);
  return [...new Set([name, tamil, telugu])].join(" / ");
}

export function rashiName(number: number): string {
  return numbered(RASHIS, number).name;
}

/** A star has four padas (quarters), and a sign holds nine. */
export function rashiOfPada(nakshatra: number, pada: number): number {
  return Math.floor(((nakshatra - 1) * 4 + pada - 1) / 9) + 1;
}

/** The sign in which a star lies, or the two that it straddles. */
export function rashisOfNakshatra(nakshatra: number): number[] {
  return [...new Set([rashiOfPada(nakshatra, 1), rashiOfPada(nakshatra, 4)])];
}

const words = (text: string): readonly string[] => text.trim().split(/\s+/);

const TITHIS = words(`
  Pratipada Dwitiya Tritiya Chaturthi Panchami Shashthi Saptami Ashtami Navami Dashami Ekadashi Dwadashi
  Trayodashi Chaturdashi`);

const YOGAS = words(`
  Vishkambha Priti Ayushman Saubhagya Shobhana Atiganda Sukarma Dhriti Shula Ganda Vriddhi Dhruva Vyaghata
  Harshana Vajra Siddhi Vyatipata Variyan Parigha Shiva Siddha Sadhya Shubha Shukla Brahma Indra Vaidhriti`);

const MOVABLE_KARANAS = words("Bava Balava Kaulava Taitila Garaja Vanija Vishti");

const LAST_KARANAS = words("Shakuni Chatushpada Nagava");

export const MONTHS = words(`
  Chaitra Vaishakha Jyeshtha Ashadha Shravana Bhadrapada Ashwina Kartika Margashirsha Pausha Magha Phalguna`);

/** The six seasons, of two lunar months each. */
export const RITUS = words("Vasanta Grishma Varsha Sharad Hemanta Shishira");

/** The sixty years of the cycle that South Indian almanacs follow. */
export const SAMVATSARAS = words(`
  Prabhava Vibhava Shukla Pramoduta Prajotpatti Angirasa Shrimukha Bhava Yuva Dhata
  Ishvara Bahudhanya Pramathi Vikrama Vrisha Chitrabhanu Svabhanu Tarana Parthiva Vyaya
  Sarvajit Sarvadhari Virodhi Vikriti Khara Nandana Vijaya Jaya Manmatha Durmukhi
  Hevilambi Vilambi Vikari Sharvari Plava Shubhakrit Shobhakrit Krodhi Vishvavasu Parabhava
  Plavanga Kilaka Saumya Sadharana Virodhikrit Paridhavi Pramadicha Ananda Rakshasa Nala
  Pingala Kalayukti Siddharthi Raudra Durmati Dundubhi Rudhirodgari Raktakshi Krodhana Akshaya`);

export const PURNIMA = 15;
export const AMAVASYA = 30;

export type Paksha = "Shukla" | "Krishna";

export function pakshaOf(tithi: number): Paksha {
  return tithi <= PURNIMA ? "Shukla" : "Krishna";
}

/** "Ekadashi", in either half of the month. */
export function tithiName(number: number): string {
  if (number === PURNIMA) return "Purnima";
  if (number === AMAVASYA) return "Amavasya";
  return numbered(TITHIS, number % 15);
}

/** "Krishna Ekadashi". Purnima and Amavasya need no paksha. */
export function tithiLabel(number: number): string {
  return number % 15 === 0 ? tithiName(number) : `${pakshaOf(number)} ${tithiName(number)}`;
}

export function yogaName(number: number): string {
  return numbered(YOGAS, number);
}

export function karanaName(number: number): string {
  if (number === 1) return "Kimstughna";
  if (number > 57) return numbered(LAST_KARANAS, number - 57);
  return numbered(MOVABLE_KARANAS, ((number - 2) % 7) + 1);
}
