import { execFile } from "node:child_process";
import { promisify } from "node:util";

export type Load = { perSecond: number; p99Ms: number; errors: number };

const MS_PER_UNIT: Record<string, number> = { us: 0.001, ms: 1, s: 1000 };

/** Loads one local address from 32 connections, asking for Brotli as a browser does. */
export async function wrk(url: string, seconds: number): Promise<Load> {
  const args = [
    "-t1",
    "-c32",
    `-d${seconds}s`,
    "--latency",
    "--timeout=10s",
    "-H",
    "Accept-Encoding: br",
    url,
  ];
  const { stdout } = await promisify(execFile)("wrk", args);
  const [, p99, unit = ""] = /^\s+99%\s+([\d.]+)(\w+)/m.exec(stdout) ?? [];
  const errorLines = stdout.split("\n").filter((line) => /Socket errors|Non-2xx/.test(line));
  const errorCounts = errorLines.flatMap((line) => line.match(/\b\d+(?=,|$)/g) ?? []);
  return {
    perSecond: Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)?.[1]),
    p99Ms: Number(p99) * (MS_PER_UNIT[unit] ?? NaN),
    errors: errorCounts.reduce((sum, count) => sum + Number(count), 0),
  };
}
