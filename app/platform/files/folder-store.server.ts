import { mkdir, open, opendir, readFile, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isFileKey, type FileStore } from "./file-store";

function undefinedIfMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code === "ENOENT" || error.code === "ENOTDIR" || error.code === "EISDIR") return undefined;
  throw error;
}

/** Named after its file, so that deleting the key also clears away a write that a crash cut short. */
function unfinishedPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.part`);
}

async function writeToDisk(path: string, bytes: Uint8Array): Promise<void> {
  const file = await open(path, "w");
  try {
    await file.writeFile(bytes);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A rename survives a power cut only once its folder is on the disk. Windows can't open a folder. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}

export function folderStore(root: string): FileStore {
  function pathOf(key: string): string {
    if (!isFileKey(key)) throw new Error(`Not a file key: ${key}`);
    return join(root, key);
  }

  async function* keysUnder(prefix: string): AsyncIterable<string> {
    for await (const entry of (await opendir(join(root, prefix)).catch(undefinedIfMissing)) ?? []) {
      const key = prefix + entry.name;
      if (entry.isDirectory()) yield* keysUnder(`${key}/`);
      else if (isFileKey(key)) yield key;
    }
  }

  return {
    async ensureReady() {
      await mkdir(root, { recursive: true });
    },
    async put(key, bytes) {
      const path = pathOf(key);
      const unfinished = unfinishedPath(path);
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeToDisk(unfinished, bytes);
        await rename(unfinished, path);
      } catch (error) {
        await rm(unfinished, { force: true });
        throw error;
      }
      await syncFolder(dirname(path));
    },
    async get(key) {
      return isFileKey(key) ? readFile(pathOf(key)).catch(undefinedIfMissing) : undefined;
    },
    async has(key) {
      return isFileKey(key) && (await stat(pathOf(key)).catch(undefinedIfMissing))?.isFile() === true;
    },
    async delete(key) {
      await rm(pathOf(key), { force: true });
      await rm(unfinishedPath(pathOf(key)), { force: true });
    },
    list: () => keysUnder(""),
  };
}
