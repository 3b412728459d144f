import { join } from "node:path";
import type { Config } from "~/platform/config.server";
import type { FileStore } from "./file-store";
import { folderStore } from "./folder-store.server";

export async function openFileStore(config: Config): Promise<FileStore> {
  return folderStore(join(config.dataDir, "blog-images"));
}
