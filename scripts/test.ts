import { findBrowser } from "./find-browser";
import { run } from "./run.js";

function getBrowser(): void {
  console.error("No Chromium or Chrome was found, so Playwright's own is being downloaded.");
  if (run("playwright install --no-shell chromium")) return;
  if (process.getuid?.() !== 0) return;
  console.error("That download failed, so Debian's chromium package is being installed.");
  run("apt-get update -qq && apt-get install -y -qq chromium", { DEBIAN_FRONTEND: "noninteractive" });
}

if (!findBrowser()) getBrowser();
if (!findBrowser()) {
  console.error("The browser tests need Chromium or Chrome: install one, or name it in CHROME_PATH.");
  process.exit(1);
}

const results = [run("vitest run"), run("playwright test")];
process.exitCode = results.every(Boolean) ? 0 : 1;
