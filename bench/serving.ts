import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import type { Environment, RunningSite } from "#tests/program";
import { atMost, median, rounded, type Figure } from "./support/figures";
import { startFileServer } from "./support/file-server";
import { ARTICLE_PATH } from "./support/sample-data";
import { readPage, UNCACHED, whileServing, withUsualData } from "./support/sites";
import { wrk } from "./support/wrk";

const ROUNDS = 7;
const SECONDS = 3;

const LOADS = [
  { what: "Cached home page", path: "/", file: "home", share: 0.35 },
  { what: "Cached article", path: ARTICLE_PATH, file: "article", share: 0.35 },
  { what: "Uncached article", path: ARTICLE_PATH + UNCACHED, file: "article", share: 0.005 },
];

async function compressedBytes(url: string): Promise<Buffer> {
  const [response] = (await once(get(url, { headers: { "Accept-Encoding": "br" } }), "response")) as [
    IncomingMessage,
  ];
  return buffer(response);
}

function residentMiB({ pid }: RunningSite): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}

async function requestsPerSecond(url: string): Promise<number> {
  const { perSecond, errors } = await wrk(url, SECONDS);
  if (errors > 0) throw new Error(`${errors} requests to ${url} failed`);
  return perSecond;
}

async function besideNginx(site: RunningSite): Promise<Figure[]> {
  const nginx = await startFileServer({
    home: await compressedBytes(site.url),
    article: await compressedBytes(site.url + ARTICLE_PATH),
  });
  const figures: Figure[] = [];
  try {
    for (const { what, path, file, share } of LOADS) {
      const theirs: number[] = [];
      const ours: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        theirs.push(await requestsPerSecond(`${nginx.url}/${file}`));
        ours.push(await requestsPerSecond(site.url + path));
      }
      const ratio = median(ours) / median(theirs);
      const measured = `${rounded(median(ours))} a second, ${rounded(ratio)} of nginx's ${rounded(median(theirs))}`;
      figures.push({ what, measured, target: `at least ${share} of nginx's`, isMet: ratio >= share });
    }
  } finally {
    await nginx.stop();
  }
  return figures;
}

async function secondsToFirstPage(env: Environment): Promise<number> {
  const started = performance.now();
  return whileServing(env, async ({ url }) => {
    await readPage(url);
    return (performance.now() - started) / 1000;
  });
}

/** Requests a second beside nginx, memory before and after that load, and the time to start. */
export function measureServing(): Promise<Figure[]> {
  return withUsualData(async (env) => {
    const starts: number[] = [];
    for (let round = 0; round < 5; round++) starts.push(await secondsToFirstPage(env));

    return whileServing(env, async (site) => {
      await readPage(site.url);
      await setTimeout(5000);
      const idle = residentMiB(site);
      const loads = await besideNginx(site);
      return [
        ...loads,
        atMost("Memory (RSS), idle after the first page", idle, 120, "MiB"),
        atMost("Memory (RSS), straight after the load above", residentMiB(site), 200, "MiB"),
        atMost("Start to first page", median(starts), 0.6, "s"),
      ];
    });
  });
}
