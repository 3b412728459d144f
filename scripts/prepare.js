// npm runs this before it packs Gopuram or installs it from a git address, and after an install in a checkout.
import { existsSync } from "node:fs";
import { BUILD, isFresh } from "./freshness.js";
import { run } from "./run.js";

const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_: gitAddress } = process.env;

// npm would report success, and leave only a link to its temporary clone, which it then deletes.
if (gitAddress && npm_config_global === "true" && npm_config_install_links !== "true") {
  console.error('To install globally from a git address, add "--install-links" to the npm command.');
  process.exit(1);
}

// The build's tools are missing in a fresh clone, and also in the one that a global install makes.
const INSTALL_HERE = "npm install --global=false --include=dev --no-save --no-audit --no-fund";

// Standard output is kept for npm's own result, such as the name of the tarball.
if (!isFresh(BUILD) && !existsSync("node_modules/@react-router/dev") && !run(`${INSTALL_HERE} 1>&2`)) {
  process.exit(1);
}
if (!isFresh(BUILD) && !run("npm run --silent build 1>&2")) process.exit(1);
