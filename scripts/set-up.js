// Installs what is missing and builds what is stale, so that "npm start" and "npm test" need nothing first.
import { BUILD, INSTALL, isFresh, markFresh } from "./freshness.js";
import { run } from "./run.js";

if (!isFresh(INSTALL)) {
  console.error("Installing dependencies. The first time, this can take a few minutes.");
  if (!run("npm install --include=dev --no-save --no-audit --no-fund")) process.exit(1);
  markFresh(INSTALL);
}

if (!process.argv.includes("--no-build") && !isFresh(BUILD) && !run("npm run --silent build"))
  process.exit(1);
