import { stringify } from "csv-stringify/sync";
import { plainAmount, type Money } from "~/platform/money";
import { guardFormula } from "./formula-guard";

/** Text stays text. A number or `Money` can be added up in the spreadsheet, also when negative. */
export type CsvCell = string | number | Money | null | undefined;

/** Without this mark, Excel reads UTF-8 as the computer's local encoding. */
const BYTE_ORDER_MARK = "\ufeff";

function cellText(cell: CsvCell): string {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "string") return guardFormula(cell);
  return typeof cell === "number" ? String(cell) : plainAmount(cell);
}

/** A CSV file that Excel opens without running any cell, and that `readSpreadsheet` reads back. */
export function writeCsv(header: string[], rows: CsvCell[][]): string {
  const records = [header, ...rows].map((row) => row.map(cellText));
  // Where Excel splits at semicolons, an unquoted "a;=1+1" would start a cell with a formula.
  return BYTE_ORDER_MARK + stringify(records, { record_delimiter: "windows", quoted_match: /[;\t\r\n]/ });
}

export function csvResponse(fileName: string, csv: string): Response {
  return new Response(csv, {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="${fileName.replace(/[^\w.-]/g, "-")}"`,
      "Cache-Control": "no-store",
    },
  });
}
