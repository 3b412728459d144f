import { refusal, type Result } from "~/platform/result";
import { SPREADSHEET_LIMITS, UnreadableFile, type Sheet } from "./sheet";

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
/** Excel's format until 2003, which also wraps any workbook that has a password. */
const OLD_EXCEL_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const startsWith = (signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte);
  if (bytes.length > SPREADSHEET_LIMITS.bytes) {
    const megabytes = SPREADSHEET_LIMITS.bytes / 1024 / 1024;
    throw new UnreadableFile(`The file is larger than ${megabytes} MB. Split it into smaller files.`);
  }
  if (startsWith(OLD_EXCEL_SIGNATURE)) {
    throw new UnreadableFile(
      "This is an old Excel file (.xls), or it has a password. Save it as .xlsx or CSV without a password, and try again.",
    );
  }
  if (startsWith(ZIP_SIGNATURE)) {
    const { readXlsx } = await import("./read-xlsx.server");
    return readXlsx(bytes);
  }
  const { readCsv } = await import("./read-csv.server");
  return [{ name: "", rows: readCsv(bytes) }];
}

/** Reads CSV or xlsx, told apart by content. A refusal is at the field `file`. */
export async function readSpreadsheet(bytes: Uint8Array): Promise<Result<{ sheets: Sheet[] }>> {
  try {
    const sheets = (await readSheets(bytes)).filter((sheet) => sheet.rows.length > 0);
    if (sheets.length === 0) return refusal("The file is empty. Export or save it again.", "file");
    return { ok: true, sheets };
  } catch (error) {
    if (error instanceof UnreadableFile) return refusal(error.message, "file");
    throw error;
  }
}
