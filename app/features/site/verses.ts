export type Verse = { name: string; lines: string[]; meaning: string };

export const INVOCATION = { devanagari: "ॐ श्री लक्ष्मीनृसिंहाय नमः", roman: "oṃ śrī lakṣmīnṛsiṃhāya namaḥ" };

export const NARASIMHA_MANTRA: Verse = {
  name: "The Narasimha mantra",
  lines: ["उग्रं वीरं महाविष्णुं ज्वलन्तं सर्वतोमुखम् ।", "नृसिंहं भीषणं भद्रं मृत्युमृत्युं नमाम्यहम् ॥"],
  meaning:
    "I bow to Narasimha: fierce and brave, the great Vishnu, blazing, facing every way, fearsome and gracious, the death of death itself.",
};

export const MAHALAKSHMI_ASHTAKAM: Verse = {
  name: "From the Mahalakshmi Ashtakam",
  lines: ["नमस्तेऽस्तु महामाये श्रीपीठे सुरपूजिते ।", "शङ्खचक्रगदाहस्ते महालक्ष्मि नमोऽस्तु ते ॥"],
  meaning:
    "Great creative power, seat of all fortune, whom the gods adore: with conch, discus and mace in your hands, Mahalakshmi, I bow to you.",
};
