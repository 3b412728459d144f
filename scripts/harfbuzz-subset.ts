import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

/** The part of HarfBuzz's C interface that is used here. Every number but a length is a pointer. */
type Subsetter = {
  memory: WebAssembly.Memory;
  malloc(length: number): number;
  hb_blob_create(data: number, length: number, mode: number, userData: 0, destroy: 0): number;
  hb_blob_get_data(blob: number, length: 0): number;
  hb_blob_get_length(blob: number): number;
  hb_face_create(blob: number, index: 0): number;
  hb_face_reference_blob(face: number): number;
  hb_set_add(set: number, value: number): void;
  hb_subset_input_create_or_fail(): number;
  hb_subset_input_glyph_set(input: number): number;
  hb_subset_input_unicode_set(input: number): number;
  hb_subset_input_set_flags(input: number, flags: number): void;
  hb_subset_or_fail(face: number, input: number): number;
};

const WRITABLE_MEMORY = 2;
const NO_HINTING = 0x1;
/** Without this, every conjunct that the letters could ever form would be kept: most of the font. */
const NO_LAYOUT_CLOSURE = 0x200;

/** A TrueType font with only the characters of `text` and the given glyphs. */
export async function subsetFont(font: Buffer, text: string, glyphs: number[]): Promise<Buffer> {
  const wasm = await readFile(createRequire(import.meta.url).resolve("harfbuzzjs/dist/harfbuzz-subset.wasm"));
  const hb = (await WebAssembly.instantiate(wasm)).instance.exports as Subsetter;

  const data = hb.malloc(font.length);
  new Uint8Array(hb.memory.buffer).set(font, data);
  const face = hb.hb_face_create(hb.hb_blob_create(data, font.length, WRITABLE_MEMORY, 0, 0), 0);

  const input = hb.hb_subset_input_create_or_fail();
  hb.hb_subset_input_set_flags(input, NO_HINTING | NO_LAYOUT_CLOSURE);
  for (const character of text) hb.hb_set_add(hb.hb_subset_input_unicode_set(input), character.charCodeAt(0));
  for (const glyph of glyphs) hb.hb_set_add(hb.hb_subset_input_glyph_set(input), glyph);

  const subset = hb.hb_subset_or_fail(face, input);
  if (!subset) throw new Error("HarfBuzz could not subset the font");
  const blob = hb.hb_face_reference_blob(subset);
  return Buffer.from(hb.memory.buffer, hb.hb_blob_get_data(blob, 0), hb.hb_blob_get_length(blob));
}
