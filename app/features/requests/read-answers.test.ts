import fc from "fast-check";
import { expect, test } from "vitest";
import { REQUEST_FORMS } from "~/features/services/service";
import { detailLines, sankalpaLines } from "./describe";
import { layoutOf, questionsIn } from "./layout";
import { memberQuestions } from "./questions";
import { readAnswers } from "./read-answers";
import { rashiHints, sankalpaOf } from "./sankalpa";

const today = "2027-05-03";
const least = { name: "Ravi", phone: "214 555 0142", date: "2027-05-18" };
const read = (values, form = "seva", rules = {}) =>
  readAnswers(layoutOf(form), { ...least, ...values }, { today, ...rules });
const questionsOf = ({ opening, groups, asker, more }) => [
  ...opening,
  ...groups.flatMap(questionsIn),
  ...asker,
  ...more,
];

test("a name, a date and a phone number are enough for a seva", () => {
  expect(read({})).toEqual({ ok: true, answers: least });
});

test("an email will do in place of a phone number, but one of them is needed", () => {
  expect(read({ phone: "", email: "Ravi@Example.com " }).answers.email).toBe("ravi@example.com");
  expect(read({ phone: "" }).errors).toEqual({
    phone: [expect.stringContaining("phone number or an email")],
  });
  expect(Object.keys(read({ phone: "", email: "ravi@" }).errors)).toEqual(["email"]);
  expect(read({ phone: "" }, "seva", { byOffice: true }).ok).toBe(true);
});

test.each(["శ్రీనివాస్", "லக்ஷ்மி", "José O’Neil-Rao", "K"])("the name %s is kept as typed", (name) => {
  expect(read({ name }).answers.name).toBe(name);
});

test.each(["(214) 555-0142", "+91 98480 22338", "214.555.0142 ext 3", "९८४८०२२३३८"])(
  "%s is a phone number",
  (phone) => {
    expect(read({ phone }).answers.phone).toBe(phone);
  },
);

test.each(["Don’t know", "dont know", "I do not know", "unknown", "?"])(
  "a gotra of “%s” is not known, and is never filled in",
  (gotra) => {
    const { answers } = read({ gotra });
    expect(sankalpaLines({ form: "seva", answers })).toEqual([
      "Gotra: not known",
      "Ravi: Nakshatra not known",
    ]);
  },
);

test("a devotee can ask for today but not for yesterday, which only the office can enter", () => {
  expect(read({ date: today }).ok).toBe(true);
  expect(read({ date: "2027-05-02" }).errors.date).toEqual([expect.stringContaining("has passed")]);
  expect(read({ date: "2027-05-02" }, "seva", { byOffice: true }).ok).toBe(true);
  expect(read({ date: "2027-02-30" }).errors.date).toEqual([expect.stringContaining("real date")]);
});

test("family members keep their order over empty rows, and each needs a name", () => {
  const { answers } = read({
    gotra: "Kashyapa",
    nakshatra: "15",
    "members.1.name": "Sita",
    "members.1.relation": "wife",
    "members.1.nakshatra": "3",
    "members.11.name": "Raghavan",
    "members.11.gotra": "Atreya",
    "members.11.departed": "on",
  });

  expect(answers["members.1.name"]).toBe("Raghavan");
  expect(sankalpaLines({ form: "seva", answers })).toEqual([
    "Gotra: Kashyapa",
    "Ravi: Swati, Tula rashi",
    "Sita (wife): Krittika",
    "In memory of Raghavan (Atreya gotra): Nakshatra not known",
  ]);
  expect(Object.keys(read({ "members.2.nakshatra": "4" }).errors)).toEqual(["members.2.name"]);
});

test("the person asking can leave their own name out, if they name someone else", () => {
  const { answers } = read({ onlyForOthers: "on", "members.0.name": "Amma" });

  expect(sankalpaOf({ form: "seva", answers }).people.map(({ name }) => name)).toEqual(["Amma"]);
  expect(Object.keys(read({ onlyForOthers: "on" }).errors)).toEqual(["members.0.name"]);
});

test("a rashi that doesn't hold the star is kept, with a hint", () => {
  const sankalpa = sankalpaOf({ form: "seva", answers: read({ nakshatra: "15", rashi: "1" }).answers });

  expect(sankalpa.people[0].rashi).toBe(1);
  expect(rashiHints(sankalpa)).toEqual([expect.stringContaining("Swati lies in Tula, not Mesha")]);
});

test.each([
  ["house-warming", {}, ["address"]],
  ["homam", { place: "home" }, ["address"]],
  ["horoscope", {}, ["birthDate", "birthPlace"]],
  ["horoscope", { birthDate: "2027-05-04", birthPlace: "Guntur" }, ["birthDate"]],
  ["marriage", {}, ["bride.name", "groom.name"]],
  ["muhurta", { lastDate: "2027-05-10" }, ["lastDate", "event", "city"]],
  [
    "matching",
    {},
    [
      "first.name",
      "first.birthDate",
      "first.birthPlace",
      "second.name",
      "second.birthDate",
      "second.birthPlace",
      "bothAgree",
    ],
  ],
  [
    "seva",
    { nakshatra: "28", occasion: "constructor", notes: "x".repeat(5001) },
    ["nakshatra", "occasion", "notes"],
  ],
])("the %s form, given %o, has messages at %j", (form, values, names) => {
  expect(Object.keys(read(values, form).errors)).toEqual(names);
});

test("birth details stay as typed, and an unknown time says so", () => {
  const birth = { birthDate: "1961-01-01", birthPlace: "Guntur, India" };
  const lines = (values) => detailLines({ form: "horoscope", answers: read(values, "horoscope").answers });

  expect(lines({ ...birth, birthTime: "00:05" })).toEqual(
    expect.arrayContaining([
      "Birth details, date of birth: Jan 1, 1961",
      "Birth details, time of birth: 12:05 AM",
    ]),
  );
  expect(lines(birth)).toContain("Birth details, time of birth: not known");
});

test("what a form doesn't ask is not kept", () => {
  expect(read({ birthPlace: "Guntur", state: "confirmed" }).answers).toEqual(least);
});

test.each(Object.keys(REQUEST_FORMS))(
  "the %s form asks nothing twice, and folds away nothing that it requires",
  (form) => {
    const layout = layoutOf(form);
    const names = questionsOf(layout).map(({ name }) => name);
    const folded = [...layout.more, ...layout.groups.flatMap((group) => group.folded ?? [])];

    expect(names).toEqual([...new Set(names)]);
    expect(folded.filter(({ required }) => required)).toEqual([]);
  },
);

test("whatever is typed gets messages, or answers that read the same when saved again", () => {
  const typed = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("", "on", "3", "home", "1961-01-01", "2027-06-01", "09:30"),
  );
  const cases = fc.constantFrom(...Object.keys(REQUEST_FORMS)).chain((form) => {
    const names = [...questionsOf(layoutOf(form)), ...memberQuestions(3)].map(({ name }) => name);
    return fc.tuple(fc.constant(form), fc.dictionary(fc.constantFrom(...names), typed, { maxKeys: 3 }));
  });

  fc.assert(
    fc.property(cases, ([form, values]) => {
      const result = read(values, form);
      if (!result.ok) return void expect(Object.keys(result.errors)).not.toEqual([]);
      expect(readAnswers(layoutOf(form), result.answers, { today })).toEqual(result);
      expect(
        [...detailLines({ form, ...result }), ...sankalpaLines({ form, ...result })].join(),
      ).not.toContain("undefined");
    }),
    { seed: 108, numRuns: 500 },
  );
});
