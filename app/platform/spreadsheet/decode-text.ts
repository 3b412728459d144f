import { UnreadableFile } from "./sheet";

const SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or as an Excel workbook (.xlsx), and try again.';

function utf16Encoding(bytes: Uint8Array): string | undefined {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0))
    return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth))
    return "utf-16be";
  return undefined;
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** What Excel's plain "CSV" is on Windows in the Americas and Western Europe. */
function decodeWestern(bytes: Uint8Array): string {
  // Unless asked to stream, Node 20 takes this encoding for Latin-1 and loses € and curly quotes.
  const text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
  // Western words have an accent here and there. A run of them is another alphabet, misread.
  // Â, Ã and â€ begin what UTF-8 turns into when one stray byte has spoiled the file.
  if (/[\u0080-\u009f]|[^\p{ASCII}\s]{4}|[ÂÃ][\u00a0-\u00bf]|â€/u.test(text)) {
    throw new UnreadableFile(`The file's letters are in an encoding that cannot be read. ${SAVE_AS_UTF8}`);
  }
  return text;
}

/** The text of a file in UTF-8, UTF-16 or Windows' Western encoding. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeStrictly(bytes, utf16Encoding(bytes) ?? "utf-8");
  const start = text?.slice(0, 2000) ?? new TextDecoder("latin1").decode(bytes.subarray(0, 2000));
  const controlCharacters = start.match(/[^\P{Cc}\s\u0080-\u009f]/gu)?.length ?? 0;
  if (start.startsWith("%PDF") || controlCharacters > 4 + start.length / 50) {
    throw new UnreadableFile(`This file is not a spreadsheet. ${SAVE_AS_UTF8}`);
  }
  return text ?? decodeWestern(bytes);
}
