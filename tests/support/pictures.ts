import sharp from "sharp";

/** A plain picture of one color. Pass `format: "png"` and the like for another type. */
export function plainPicture({ width = 900, height = 600, color = "#a3261c", format = "jpeg" } = {}) {
  return sharp({ create: { width, height, channels: 3, background: color } })
    .toFormat(format)
    .toBuffer();
}

/** The keys of all the files in the store, in order. */
export async function storedKeys({ files }) {
  const keys = [];
  for await (const key of files.list()) keys.push(key);
  return keys.sort();
}
