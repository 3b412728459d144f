import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { addVariant, createPayload, type Payload } from "./payload";

// A built file's name changes with its content. The art keeps its names, because posts refer to them.
const FOREVER = "public, max-age=31536000, immutable";
const A_WEEK = "public, max-age=604800";

/** Finds the files of the folder by their address. Each is read once, when it is first asked for. */
export function staticFiles(
  folder: string,
  commonHeaders: Record<string, string>,
): (path: string) => Promise<Payload> | undefined {
  const paths = new Set(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => `/${relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/")}`),
  );
  const loaded = new Map<string, Payload>();

  async function load(path: string): Promise<Payload> {
    const payload = createPayload(await readFile(join(folder, path)), {
      ...commonHeaders,
      "content-type": getMimeType(path) ?? "application/octet-stream",
      "cache-control": path.startsWith("/assets/") ? FOREVER : A_WEEK,
    });
    // The build leaves copies that are compressed harder than there is time for here.
    if (paths.has(`${path}.br`)) addVariant(payload, "br", await readFile(join(folder, `${path}.br`)));
    loaded.set(path, payload);
    return payload;
  }

  return (path) => {
    const payload = loaded.get(path);
    if (payload) return Promise.resolve(payload);
    return paths.has(path) ? load(path) : undefined;
  };
}
