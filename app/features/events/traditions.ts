import { z } from "zod";
import { FESTIVAL_RULES, festivalOf, type FestivalRule } from "~/features/almanac/festival-table";
import { starRule } from "~/features/almanac/festivals";
import { NAKSHATRAS } from "~/features/almanac/names";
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
  return [...new Set([...templeRules(traditions), ...NAKSHATRAS.map(({ number }) => starRule(number))])];
}
