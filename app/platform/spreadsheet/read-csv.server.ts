import { CsvError, parse } from "csv-parse/sync";
import { decodeText } from "./decode-text";
import { unguardFormula } from "./formula-guard";
import { SPREADSHEET_LIMITS, tidyCell, tooMany, UnreadableFile, type Row } from "./sheet";

const SEPARATORS = ["\t", ";", ","];

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at !== -1; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** The separator is the one that splits the most lines into the same number of cells. */
function detectSeparator(text: string): string {
  const lines = text
    .slice(0, 100_000)
    .replace(/"[^"]*(?:"|$)/g, "")
    .split("\n", 100);
  let best = { separator: ",", score: 0 };
  for (const separator of SEPARATORS) {
    const counts = lines.map((line) => countOf(separator, line));
    for (const count of new Set(counts)) {
      const score = counts.filter((other) => other === count).length * Math.min(count, 3);
      if (score > best.score) best = { separator, score };
    }
  }
  return best.separator;
}

function parseRows(text: string, separator: string, allowInnerQuotes: boolean): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let records = 0;
  const keep = (record: string[]): null => {
    if (++records > SPREADSHEET_LIMITS.rows) throw tooMany("rows");
    const cells = record.map((cell) => tidyCell(unguardFormula(cell)));
    while (cells.at(-1) === "") cells.pop();
    if (cells.length > SPREADSHEET_LIMITS.columns) throw tooMany("columns");
    if (cells.length > 0) rows.push({ line, cells, width: record.length });
    line += record.reduce((lines, cell) => lines + countOf("\n", cell), 1);
    return null;
  };
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: "\n",
      trim: true,
      relax_column_count: true,
      relax_quotes: allowInnerQuotes,
      on_record: keep,
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A quotation mark inside plain text, as in 5" lamp, is harmless. An unclosed one swallows rows.
    if (error.code === "INVALID_OPENING_QUOTE" && !allowInnerQuotes) return parseRows(text, separator, true);
    throw new UnreadableFile(
      `Line ${line} has a quotation mark (") that is not closed where its cell ends. Mend that line, or save the file again.`,
    );
  }
}

export function readCsv(bytes: Uint8Array): Row[] {
  const whole = decodeText(bytes).replace(/\r\n?/g, "\n");
  // Excel can save a million rows of bare separators below the data.
  let end = whole.length;
  while (end > 0 && " \n\t;,".includes(whole.charAt(end - 1))) end--;
  const [hint = "", hintedSeparator] = /^"?sep=([^\n"])"?(?=\n)/i.exec(whole) ?? [];
  const separator = hintedSeparator ?? detectSeparator(whole);
  const lastLineEnd = whole.indexOf("\n", end);
  const text = whole.slice(hint.length, lastLineEnd === -1 ? undefined : lastLineEnd);
  if (countOf(separator, text) > SPREADSHEET_LIMITS.cells) throw tooMany("cells");
  return parseRows(text, separator, false);
}
