import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../../bin/gopuram.js", import.meta.url));
export const PASSWORD = "lamps at dusk";

export type Environment = Record<string, string>;

/** Another installation of the program, or another working folder. */
type Options = { command?: [string, ...string[]]; cwd?: string };

export type RunningSite = Awaited<ReturnType<typeof startSite>>;

/** Starts the built program with these settings only, away from any .env of the checkout. */
function spawnProgram(
  args: string[],
  env: Environment,
  { command = [process.execPath, PROGRAM], cwd = env.DATA_DIR }: Options = {},
) {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd: cwd && existsSync(cwd) ? cwd : tmpdir(),
    env: { PATH: process.env.PATH, TZ: "UTC", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const)
    child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
  return { child, output, exited: once(child, "close").then(([code]) => code) };
}

/** Runs one command to its end, and gives `{ code, stdout, stderr }`. */
export async function runProgram(args: string[], env: Environment, options?: Options) {
  const { output, exited } = spawnProgram(args, env, options);
  const code = await exited;
  return { code, ...output };
}

/** Runs `gopuram serve` on a free port. `env` needs a DATA_DIR. The caller stops it. */
export async function startSite(env: Environment, options?: Options) {
  const fullEnv: Environment = { PORT: "0", ADMIN_PASSWORD: PASSWORD, ...env };
  const { child, output, exited } = spawnProgram(["serve"], fullEnv, options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const address = /running at (\S+)[^]*\/admin.*\n/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    void exited.then(() => reject(new Error(`The site did not start:\n${output.stderr}`)));
  });

  return {
    url,
    env: fullEnv,
    output,
    pid: child.pid,
    /** Resolves to the exit code. */
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

/** Posts a form as a browser without JavaScript would, and doesn't follow the redirect. */
export function postForm(url: string, fields: Record<string, string>, headers: Record<string, string> = {}) {
  return fetch(url, { method: "POST", body: new URLSearchParams(fields), headers, redirect: "manual" });
}

/** Signs in, and gives the headers for further requests. */
export async function signInHeaders(siteUrl: string, { email = "", password = PASSWORD } = {}) {
  const response = await postForm(`${siteUrl}/admin/sign-in`, { email, password });
  if (response.status !== 303) throw new Error(`Signing in was answered with ${response.status}`);
  return { Cookie: response.headers.getSetCookie()[0]?.split(";")[0] ?? "" };
}
