/** A field that people never see. Programs fill in every field that they find. */
export const TRAP_FIELD = "homepage";

const MAX_LINKS = 2;

const LINK = /\bhttps?:\/\/\S+|\bwww\.\S+/gi;
const LINK_MARKUP = /\[(url|link)[=\]]|<a\s{1,9}href/i;
const NAME_FIELD = /(^|[._-])name$|[a-z]Name$/;

// Words that no devotee has cause to write to a temple. Words such as "loan", "visa" and "lottery" are
// missing on purpose: people ask for prayers about them.
const SALES_TALK =
  /\b(seo|backlinks?|guest posts?|search rankings?|first page of google|(web|website) traffic|lead generation|viagra|cialis|porn|casino|forex|escorts?)\b/gi;

/** Why a form's contents look like spam, in words for the office, or null if they don't. */
export function signOfSpam(values: Record<string, string>): string | null {
  if (values[TRAP_FIELD]?.trim()) return "A field that people can't see was filled in.";

  const names = Object.entries(values).filter(([field]) => NAME_FIELD.test(field));
  if (names.some(([, name]) => name.match(LINK))) return "A name holds a web address.";

  const text = Object.values(values).join("\n");
  if (LINK_MARKUP.test(text)) return "It holds links written for a web forum.";

  const links = text.match(LINK)?.length ?? 0;
  if (links > MAX_LINKS) return `It holds ${links} web addresses.`;

  const pitches = new Set(text.toLowerCase().match(SALES_TALK)).size;
  if (pitches >= 2 || (pitches === 1 && links > 0)) return "It reads like an advertisement.";
  return null;
}
