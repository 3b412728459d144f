import type { PictureType } from "./picture-type";

/** "mdat" */
const MEDIA_DATA_BOX = 0x6d646174;

const GIF_HEADER_LENGTH = 13;
const GIF_EXTENSION = 0x21;
const GIF_FRAME = 0x2c;

function colorTableLength(flags = 0): number {
  return flags & 0x80 ? 3 * 2 ** ((flags & 0x07) + 1) : 0;
}

/** A GIF is a row of frames and extensions, each with its data in pieces that start with their length. */
function endsInsideAFrame(bytes: Uint8Array): boolean {
  let at = GIF_HEADER_LENGTH + colorTableLength(bytes[10]);
  while (bytes[at] === GIF_EXTENSION || bytes[at] === GIF_FRAME) {
    at += bytes[at] === GIF_FRAME ? 11 + colorTableLength(bytes[at + 9]) : 2;
    while (bytes[at]) at += (bytes[at] ?? 0) + 1;
    at += 1;
  }
  return at > bytes.length;
}

/** HEIC and AVIF files are a row of boxes, each of which starts with its own length. */
function endsInsideABox(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at + 16 <= bytes.length;) {
    const stated = view.getUint32(at);
    const length = stated === 1 ? Number(view.getBigUint64(at + 8)) : stated;
    if (length < 8) return false;
    if (at + length > bytes.length) return true;
    at += length;
    // The pixels are whole. What follows them, such as a phone maker's trailer, does not matter.
    if (view.getUint32(at - length + 4) === MEDIA_DATA_BOX) return false;
  }
  return false;
}

/** The decoders of these types fill in what is missing without a word. The others report it themselves. */
export function isCutOff(bytes: Uint8Array, type: PictureType): boolean {
  if (type === "gif") return endsInsideAFrame(bytes);
  return (type === "heic" || type === "avif") && endsInsideABox(bytes);
}
