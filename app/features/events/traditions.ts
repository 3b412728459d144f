import { z } from "zod";
import { FESTIVAL_RULES, festivalOf, isMonthly, type FestivalRule } from "~/features/almanac/festival-table";
import { starRule } from "~/features/almanac/festivals";
import { nakshatraName, NAKSHATRAS } from "~/features/almanac/names";
import { defineSetting } from "~/features/settings/schema";

function oneRuleOf(festival: string) {
  const ids = FESTIVAL_RULES.filter((rule) => festivalOf(rule) === festival).map((rule) => rule.id);
  return z.enum(ids, "Choose one of the rules in the list.").default(`${festival}-vaishnava`);
}

/** Which rule the temple follows for each festival that has several. */
export const Traditions = z.object({
  ekadashi: oneRuleOf("ekadashi"),
  "narasimha-jayanti": oneRuleOf("narasimha-jayanti"),
  "krishna-janmashtami": oneRuleOf("krishna-janmashtami"),
});

export type Traditions = z.infer<typeof Traditions>;

export const traditionsSetting = defineSetting("festival-rules", Traditions);

/** One rule for each festival. */
export function templeRules(traditions: Traditions): FestivalRule[] {
  const chosen = Object.values(traditions);
  return FESTIVAL_RULES.filter((rule) => !rule.variant || chosen.includes(rule.id));
}

/** What an event can repeat by: the temple's festivals, and the day of any star. */
export function repeatableRules(traditions: Traditions): FestivalRule[] {
  return [
    ...templeRules(traditions).filter(({ on }) => on.kind !== "star"),
    ...NAKSHATRAS.map(({ number }) => starRule(number)),
  ];
}

export type RepeatOption = {
  value: string;
  label: string;
  group: "Every month" | "Every star day" | "Every year";
};

/** The same, as the event form lists them. */
export function repeatOptions(): RepeatOption[] {
  return repeatableRules(Traditions.parse({})).map((rule) => {
    const value = festivalOf(rule);
    if (rule.on.kind === "star")
      return { value, label: nakshatraName(rule.on.star), group: "Every star day" };
    return { value, label: rule.name, group: isMonthly(rule) ? "Every month" : "Every year" };
  });
}

/** Each festival that has several rules, with the choice between them. */
export function traditionOptions(): {
  festival: string;
  name: string;
  options: { value: string; label: string }[];
}[] {
  return Object.keys(Traditions.shape).map((festival) => {
    const rules = FESTIVAL_RULES.filter((rule) => festivalOf(rule) === festival);
    return {
      festival,
      name: rules[0]?.name ?? festival,
      options: rules.map((rule) => ({ value: rule.id, label: rule.variant?.name ?? rule.name })),
    };
  });
}
