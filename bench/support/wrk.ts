import { execFile } from "node:child_process";
import { promisify } from "node:util";

export type Load = { perSecond: number; p99Ms: number; longestMs: number; errors: number };

const MS_PER_UNIT: Record<string, number> = { us: 0.001, ms: 1, s: 1000 };

function readReport(report: string): Load {
  function milliseconds(pattern: RegExp): number {
    const [, amount, unit = ""] = pattern.exec(report) ?? [];
    return Number(amount) * (MS_PER_UNIT[unit] ?? NaN);
  }
  const errorLines = report.split("\n").filter((line) => /Socket errors|Non-2xx/.test(line));
  const errorCounts = errorLines.flatMap((line) => line.match(/(?<= )\d+\b/g) ?? []).map(Number);
  return {
    perSecond: Number(/Requests\/sec:\s+([\d.]+)/.exec(report)?.[1]),
    p99Ms: milliseconds(/^\s+99%\s+([\d.]+)(\w+)/m),
    longestMs: milliseconds(/^\s+Latency\s+\S+\s+\S+\s+([\d.]+)(\w+)/m),
    errors: errorCounts.reduce((sum, count) => sum + count, 0),
  };
}

/**
 * Loads one local address from 32 connections, asking for Brotli as a browser does. It stops after
 * `seconds`, or sooner when `until` settles.
 */
export async function wrk(url: string, seconds: number, until?: Promise<unknown>): Promise<Load> {
  const options = ["-t1", "-c32", `-d${seconds}s`, "--latency", "--timeout=10s"];
  const running = promisify(execFile)("wrk", [...options, "-H", "Accept-Encoding: br", url]);
  const stop = () => running.child.kill("SIGINT");
  until?.then(stop, stop);
  return readReport((await running).stdout);
}
