import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// Other people's files, under their own licenses, so they live beside the checkout and not in it.
const folder = process.env.REFERENCE_DIR ?? fileURLToPath(new URL("../../../shared", import.meta.url));

export const lacksReferenceFiles = !existsSync(join(folder, "samples"));

/** The path of a file such as "samples/photos/cmyk.jpg" or "almanac/days.csv". */
export function referenceFile(path) {
  return join(folder, path);
}
