import { extractText, getDocumentProxy } from "unpdf";

/** The text of each page of a PDF, on one line. Indic letters come in the order they are drawn in. */
export async function pdfPages(bytes) {
  const { text } = await extractText(await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }));
  return text.map((page) => page.replace(/\s+/g, " ").trim());
}
