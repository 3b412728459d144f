// A spreadsheet runs a cell that starts with = + - or @. An apostrophe in front makes it text.
// Text that already looks guarded gets one more, so that taking one off always gives the original.
const NEEDS_GUARD = /^['\s]*[=+\-@＝＋－＠]|^'*[\t\r]/;

export function guardFormula(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && NEEDS_GUARD.test(text.slice(1)) ? text.slice(1) : text;
}
