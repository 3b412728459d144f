import { FIELDS } from "./columns";
import type { Question } from "./reading";

/** What a file leaves open, in words for the admin and the command line alike. */
export function describeQuestion(
  question: Question,
  { sheets, headings }: { sheets: string[]; headings: string[] },
): string {
  switch (question.about) {
    case "dateOrder":
      return `Line ${question.line}: the date “${question.text}” is ambiguous. It could have the month first or the day first.`;
    case "decimalMark":
      return `Line ${question.line}: the amount “${question.text}” is ambiguous. Its mark could part the thousands or the cents.`;
    case "sheet":
      return `Several sheets look like lists of gifts: ${sheets.join(", ")}. They are imported one at a time.`;
    case "columns": {
      const missing = question.missing.map((field) => FIELDS[field].label.toLowerCase()).join(" or the ");
      return `No column is known to hold the ${missing}. The file’s columns are: ${headings.filter(Boolean).join(", ")}.`;
    }
  }
}
