export function devanagariWords(text: string): string[] {
  return text.match(/[\u0900-\u097f]+/g) ?? [];
}
