export type PictureType = "jpeg" | "png" | "gif" | "webp" | "avif" | "heic";

const HEIC_BRANDS = /hei[cxms]|hev[cxms]/;
const AVIF_BRANDS = /avi[fs]/;
/** "mdat" */
const MEDIA_DATA_BOX = 0x6d646174;

/**
 * Judges a file by its first bytes, whatever it is called.
 * Nothing else reaches the converter, which could also read SVG, TIFF and more.
 */
export function pictureTypeOf(bytes: Uint8Array): PictureType | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  if (start.startsWith("\xff\xd8\xff")) return "jpeg";
  if (start.startsWith("\x89PNG\r\n")) return "png";
  if (/^GIF8[79]a/.test(start)) return "gif";
  if (start.startsWith("RIFF") && start.startsWith("WEBP", 8)) return "webp";
  if (!start.startsWith("ftyp", 4)) return undefined;

  const brands = start.slice(8, start.charCodeAt(3));
  if (AVIF_BRANDS.test(brands)) return "avif";
  return HEIC_BRANDS.test(brands) ? "heic" : undefined;
}

/** A GIF ends with a mark, after which some programs add a little padding. */
function lacksGifEnding(bytes: Uint8Array): boolean {
  return !String.fromCharCode(...bytes.subarray(-32)).includes("\0;");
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
  if (type === "gif") return lacksGifEnding(bytes);
  return (type === "heic" || type === "avif") && endsInsideABox(bytes);
}
