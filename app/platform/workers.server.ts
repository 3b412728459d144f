import { fork, type ChildProcess } from "node:child_process";
import { createRequire } from "node:module";
import { setPriority } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { isBuilt, packageRoot } from "./paths.server";

const LOWEST_PRIORITY = 19;

/**
 * Starts `app/features/<name>.worker.ts`, named like "pictures/convert", in a process of its own that
 * yields the processor to the site. Messages may hold byte arrays.
 */
export function forkWorker(name: string): ChildProcess {
  const worker = isBuilt
    ? fork(join(packageRoot, "build/server", `${basename(name)}.worker.js`), {
        serialization: "advanced",
        execArgv: [],
      })
    : fork(join(packageRoot, "app/features", `${name}.worker.ts`), {
        serialization: "advanced",
        cwd: packageRoot,
        execArgv: ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href],
      });
  if (worker.pid) setPriority(worker.pid, LOWEST_PRIORITY);
  return worker;
}
