import { join } from "node:path";
import { publicFolder } from "~/platform/paths.server";

const drawn = new Map<string, Buffer>();

/** One of the site's drawings as a JPEG on white, since a PDF can't hold an SVG. */
export async function artForPrint(name: string, pixelsWide: number): Promise<Buffer> {
  const key = `${name}:${pixelsWide}`;
  let jpeg = drawn.get(key);
  if (!jpeg) {
    const { default: sharp } = await import("sharp");
    jpeg = await sharp(join(publicFolder, "art", `${name}.svg`))
      .resize({ width: pixelsWide })
      .flatten({ background: "#ffffff" })
      .jpeg({ quality: 88, chromaSubsampling: "4:4:4" })
      .toBuffer();
    drawn.set(key, jpeg);
  }
  return jpeg;
}
