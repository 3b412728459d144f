import { join } from "node:path";
import type { Config } from "~/platform/config.server";
import type { FileStore } from "./file-store";
import { folderStore } from "./folder-store.server";

export function pictureFolder({ dataDir }: Pick<Config, "dataDir">): string {
  return join(dataDir, "blog-images");
}

/** The S3 store if one is configured, and otherwise a folder in DATA_DIR. */
export async function openFileStore(config: Pick<Config, "dataDir" | "s3">): Promise<FileStore> {
  if (!config.s3) return folderStore(pictureFolder(config));
  const { s3Store } = await import("./s3-store.server");
  return s3Store(config.s3);
}
