import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** Named after its file, so that the next write or deletion clears away one that a crash cut short. */
export function unfinishedPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.part`);
}

/** A new name survives a power cut only once its folder is on the disk. Windows can't open a folder. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}

/** Writes the whole file or leaves the old one, and resolves only once it would survive a power cut. */
export async function writeDurably(
  path: string,
  content: Uint8Array | AsyncIterable<Uint8Array>,
  { mode = 0o666, unfinished = unfinishedPath(path) } = {},
): Promise<void> {
  const firstNewFolder = await mkdir(dirname(path), { recursive: true });
  try {
    const file = await open(unfinished, "w", mode);
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true });
    throw error;
  }
  await syncFolder(dirname(path));
  if (firstNewFolder) await syncFolder(dirname(firstNewFolder));
}
