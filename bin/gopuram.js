#!/usr/bin/env node
import { existsSync } from "node:fs";

// React picks its build when it is imported, so this comes before the import below.
process.env.NODE_ENV = "production";

const program = new URL("../build/server/gopuram.js", import.meta.url);
if (!existsSync(program)) {
  console.error('Gopuram is not built yet: run "npm run build" in its folder.');
  process.exit(1);
}

/** @type {typeof import("../cli/main")} */
const { main } = await import(program.href);
process.exitCode = await main(process.argv.slice(2));
