const WORDS_A_MINUTE = 200;

/** Whole minutes to read a text, and never less than one. */
export function suggestReadTime(text: string): number {
  const words = text.match(/\S+/g)?.length ?? 0;
  return Math.max(1, Math.round(words / WORDS_A_MINUTE));
}
