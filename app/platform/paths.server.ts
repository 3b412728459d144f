import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** Where Gopuram is installed, whatever the working folder is. */
export const packageRoot = findPackageRoot();

/** Whether this code runs from build/, as opposed to from its source in tests and development. */
export const isBuilt = fileURLToPath(import.meta.url).startsWith(join(packageRoot, "build"));

/** The folder whose files are served as they are: `/art/hero.svg` is `art/hero.svg` in it. */
export const publicFolder = join(packageRoot, isBuilt ? "build/client" : "public");
