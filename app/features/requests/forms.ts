import type { RequestFormKind } from "~/features/services/service";
import {
  about,
  birthDetails,
  GOTRA,
  NAKSHATRA,
  OCCASION,
  PLEASE_ADVISE,
  type Group,
  type Question,
} from "./questions";

/** What a form asks besides the type, the devotee's name and contacts, a language and notes. */
export type RequestFormPlan = {
  /** The wished date, and a second one: another choice, or the end of a range. */
  dates: [first: Question, second: Question];
  groups?: Group[];
  /** Whether the priest names the family, and so needs their gotra and stars. */
  sankalpa?: boolean;
  /** Folded away, so that the first view stays short. None of them may be required. */
  more?: Question[];
};

const DATE: Question = { name: "date", label: "Preferred date", kind: "date", when: "future" };
const SECOND_DATE: Question = { ...DATE, name: "secondDate", label: "Second choice of date" };

const FIXED_DAY: RequestFormPlan["dates"] = [
  { ...DATE, required: "Choose the date you would like." },
  SECOND_DATE,
];
const OPEN_DAY: RequestFormPlan["dates"] = [
  { ...DATE, label: "Preferred date, if you have one", short: DATE.label },
  SECOND_DATE,
];
const DATE_RANGE: RequestFormPlan["dates"] = [
  { ...DATE, label: "Earliest date" },
  { ...DATE, name: "lastDate", label: "Latest date" },
];

function line(name: string, label: string, extras: Partial<Question> = {}): Question {
  return { name, label, kind: "line", ...extras };
}

function select(name: string, label: string, options: Record<string, string>, short?: string): Question {
  return { name, label, short, kind: "select", options };
}

function address(label: string, required?: string): Question {
  return line("address", label, { short: "Address", wide: true, required, autoComplete: "street-address" });
}

const YES_OR_NO = { yes: "Yes", no: "No", unsure: "Not sure" };
const FIRE = select("fireAllowed", "Is a small fire allowed there?", YES_OR_NO, "Fire allowed");
const GUESTS = line("guests", "About how many guests", { short: "Guests" });
const MUHURTA = select(
  "muhurta",
  "Auspicious time (muhurta)",
  { fixed: "Already fixed", needed: "Please find one" },
  "Muhurta",
);
const CONCERNS: Question = {
  name: "concerns",
  label: "What you would like to ask about",
  short: "Concerns",
  kind: "text",
};
const MEETING = select("meeting", "How to meet", { temple: "In person", phone: "By phone" });

const PLACE: Question[] = [
  {
    name: "place",
    label: "Where",
    kind: "radio",
    options: { temple: "At the temple", home: "At home, or another place" },
  },
  address("Address, if not at the temple"),
];

const SEVA: Question[] = [
  OCCASION,
  select("deity", "Offered to", { narasimha: "Lord Narasimha", lakshmi: "Goddess Lakshmi", both: "Both" }),
  {
    name: "attendance",
    label: "Will you be there?",
    short: "Attendance",
    kind: "radio",
    options: { present: "In person", absent: "In absentia: the priest says our names" },
  },
  { ...address("Address, only if prasad is to be mailed"), short: "Mail prasad to", autoComplete: "off" },
];

function person(key: string, title: string, questions: Question[], whose: string): Group {
  const name = line("name", "Name", { required: `Enter ${whose} name.`, autoComplete: "off" });
  return { title, questions: about(key, [name, ...questions]) };
}

function oneOfCouple(key: string, title: string): Group {
  return {
    ...person(key, title, [GOTRA, NAKSHATRA], `the ${key}’s`),
    folded: about(key, [...birthDetails({ required: false }), line("parents", "Parents’ names")]),
  };
}

const CHILD: Group = {
  title: "The child",
  questions: about("child", [
    line("name", "Child’s name", {
      short: "Name",
      hint: "Leave it empty if it is still to be given.",
      autoComplete: "off",
    }),
    ...birthDetails({ required: true }),
  ]),
  folded: about("child", [NAKSHATRA]),
};

export const FORM_PLANS: Record<RequestFormKind, RequestFormPlan> = {
  seva: { dates: FIXED_DAY, sankalpa: true, more: SEVA },
  vastram: {
    dates: FIXED_DAY,
    sankalpa: true,
    groups: [
      {
        title: "The offering",
        questions: [
          select(
            "cloth",
            "Who provides the cloth",
            { temple: "The temple", family: "We will bring it" },
            "Cloth",
          ),
        ],
      },
    ],
    more: SEVA,
  },
  homam: {
    dates: FIXED_DAY,
    sankalpa: true,
    groups: [
      {
        title: "The ceremony",
        questions: [
          {
            // Left out where the service's own types name the rites.
            ...select(
              "rite",
              "Which rite",
              {
                sudarshana: "Sudarshana Homam",
                narasimha: "Narasimha Homam",
                "sri-sukta": "Sri Sukta Homam",
                dhanvantari: "Dhanvantari Homam",
                ayushya: "Ayushya Homam",
                navagraha: "Navagraha Shanti",
                nakshatra: "Nakshatra Shanti",
                vastu: "Vastu Shanti",
                other: "Another (please say which in the notes)",
              },
              "Rite",
            ),
            blank: PLEASE_ADVISE,
          },
          ...PLACE,
        ],
      },
    ],
    more: [FIRE, GUESTS, OCCASION],
  },
  "house-warming": {
    dates: OPEN_DAY,
    sankalpa: true,
    groups: [
      { title: "The home", questions: [address("Full address", "Enter the address of the home."), MUHURTA] },
    ],
    more: [
      select("home", "The home is", {
        new: "Newly built",
        resale: "A resale",
        rented: "Rented",
        renovated: "Renovated",
      }),
      { name: "moveInDate", label: "Move-in date", kind: "date" },
      FIRE,
      select("transport", "Who brings the priest", { family: "We will", priest: "The priest travels to us" }),
    ],
  },
  consecration: {
    dates: DATE_RANGE,
    groups: [
      {
        title: "The site",
        questions: [
          { ...address("Address of the site", "Enter the address of the site."), autoComplete: "off" },
        ],
      },
    ],
    more: [
      line("organization", "Organization", { autoComplete: "organization" }),
      line("object", "Deity or object"),
      line("progress", "How far along the work is"),
    ],
  },
  marriage: {
    dates: OPEN_DAY,
    groups: [oneOfCouple("bride", "The bride"), oneOfCouple("groom", "The groom")],
    more: [MUHURTA, line("tradition", "Family tradition"), line("venue", "Venue and city"), GUESTS],
  },
  child: { dates: OPEN_DAY, sankalpa: true, groups: [CHILD, { title: "The ceremony", questions: PLACE }] },
  thread: {
    dates: OPEN_DAY,
    sankalpa: true,
    groups: [
      person("child", "The student", birthDetails({ required: true }), "the student’s"),
      { title: "The ceremony", questions: PLACE },
    ],
    more: [line("veda", "The family’s Veda and sutra, if known", { short: "Veda and sutra" })],
  },
  retirement: {
    dates: OPEN_DAY,
    groups: [
      {
        ...person("honored", "The person honored", birthDetails({ required: true }), "the honored person’s"),
        folded: about("honored", [
          GOTRA,
          NAKSHATRA,
          line("spouse", "Spouse’s name"),
          {
            ...NAKSHATRA,
            name: "spouseNakshatra",
            label: "Spouse’s nakshatra",
            short: undefined,
            mayBeUnknown: false,
          },
        ]),
      },
      {
        title: "The ceremony",
        questions: [
          select("milestone", "Milestone", {
            retirement: "Retirement from work",
            sixty: "60 years (Shashtyabdapurti)",
            seventy: "70 years (Bhimaratha Shanti)",
            eighty: "80 years (Shatabhishekam)",
          }),
          ...PLACE,
        ],
      },
    ],
    more: [GUESTS],
  },
  horoscope: {
    dates: OPEN_DAY,
    groups: [{ title: "Birth details", questions: [...birthDetails({ required: true }), CONCERNS] }],
    more: [line("chartOf", "Whose chart it is, if not yours", { short: "Chart of" }), MEETING],
  },
  matching: {
    dates: OPEN_DAY,
    groups: [
      person("first", "The first person", birthDetails({ required: true }), "the first person’s"),
      person("second", "The second person", birthDetails({ required: true }), "the second person’s"),
      {
        title: "Consent",
        questions: [
          {
            name: "bothAgree",
            label: "Both people agree to their charts being compared",
            short: "Both agree",
            kind: "tick",
            required: "Ask both people first, then check this box.",
          },
        ],
      },
    ],
    more: [MEETING],
  },
  muhurta: {
    dates: DATE_RANGE,
    groups: [
      {
        title: "The event",
        questions: [
          line("event", "What the time is for", {
            short: "Event",
            required: "Say what the event is, such as a wedding or a move.",
          }),
          line("city", "City of the event", {
            required: "Enter the city: an auspicious time holds only for its own place.",
          }),
          {
            name: "people",
            label: "The main people, each with their star or birth details",
            short: "Main people",
            kind: "text",
          },
        ],
      },
    ],
  },
  "name-correction": {
    dates: OPEN_DAY,
    groups: [
      {
        title: "The name",
        questions: [
          line("presentName", "Full name as now spelled", {
            required: "Enter the name as it is spelled now.",
          }),
          {
            name: "birthDate",
            label: "Date of birth",
            kind: "date",
            when: "past",
            required: "Enter the date of birth.",
          },
          line("candidates", "Names or spellings you are considering", { short: "Considering" }),
        ],
      },
    ],
    more: [MEETING],
  },
  vastu: {
    dates: OPEN_DAY,
    groups: [
      {
        title: "The building",
        questions: [address("Address", "Enter the address of the building or plot."), CONCERNS],
      },
    ],
    more: [
      select("building", "Kind of building", {
        house: "House",
        apartment: "Apartment",
        business: "Office or shop",
        other: "Other",
      }),
      select("facing", "The entrance faces", {
        n: "North",
        ne: "Northeast",
        e: "East",
        se: "Southeast",
        s: "South",
        sw: "Southwest",
        w: "West",
        nw: "Northwest",
      }),
      select("stage", "It is", { planned: "Planned", built: "Already built" }, "Stage"),
    ],
  },
  general: {
    dates: OPEN_DAY,
    groups: [
      {
        title: "Your request",
        questions: [{ name: "wish", label: "What you would like", kind: "text" }],
      },
    ],
  },
};
