import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isFileKey } from "~/platform/files/file-store";
import { publicFolder } from "~/platform/paths.server";
import type { Platform } from "~/platform/platform";
import { drawingPreviewInWorker } from "./converter.server";
import { artName } from "./picture-info";
import { contentTypeOf } from "./picture-files.server";

const FOR_AN_HOUR = "public, max-age=3600";
const FOR_EVER = "public, max-age=31536000, immutable";

/** Only these folders of the file store are public. */
const CACHE_POLICIES = new Map([
  ["blog", FOR_AN_HOUR],
  ["sizes", FOR_EVER],
]);

function pictureResponse(bytes: Uint8Array, contentType: string, cacheControl: string): Response {
  return new Response(bytes as Uint8Array<ArrayBuffer>, {
    headers: {
      "Content-Type": contentType,
      "Content-Length": String(bytes.length),
      "Cache-Control": cacheControl,
      // Mail programs and chat apps show these pictures inside pages of their own.
      "Cross-Origin-Resource-Policy": "cross-origin",
    },
  });
}

export async function servePicture({ files }: Platform, key: string): Promise<Response | undefined> {
  const cacheControl = CACHE_POLICIES.get(key.split("/")[0] ?? "");
  if (!cacheControl || !isFileKey(key)) return undefined;
  const bytes = await files.get(key);
  return bytes && pictureResponse(bytes, contentTypeOf(key), cacheControl);
}

/** Bounded by the number of drawings, since only a drawing that exists gets an entry. */
const drawingPreviews = new Map<string, Promise<Uint8Array>>();

/** Chat apps and mail programs show no SVG, so a drawing becomes a JPEG when first asked for. */
export async function serveDrawingPreview(name: string): Promise<Response | undefined> {
  const url = `/art/${name}.svg`;
  const svg = artName(url) && (await readFile(join(publicFolder, url)).catch(() => undefined));
  if (!svg) return undefined;

  const preview = drawingPreviews.get(name) ?? drawingPreviewInWorker(svg);
  drawingPreviews.set(name, preview);
  try {
    return pictureResponse(await preview, "image/jpeg", FOR_AN_HOUR);
  } catch (error) {
    drawingPreviews.delete(name);
    throw error;
  }
}
