import { spawnSync } from "node:child_process";

/**
 * Runs a command line in view of the user, and answers whether it succeeded.
 * @param {string} command
 * @param {Record<string, string>} [env]
 */
export function run(command, env = {}) {
  return spawnSync(command, { stdio: "inherit", shell: true, env: { ...process.env, ...env } }).status === 0;
}
