import { chromium, type Browser, type Request } from "@playwright/test";
import { signInHeaders } from "#tests/program";
import { findBrowser } from "../scripts/find-browser";
import { atMost, type Figure } from "./support/figures";
import { whileServing, withUsualData } from "./support/sites";

/** The compressed kilobytes that a phone with an empty cache fetches for a page, without scrolling. */
async function fetchedFor(browser: Browser, url: string, extraHTTPHeaders: Record<string, string> = {}) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, extraHTTPHeaders });
  const requests: Request[] = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(url, { waitUntil: "networkidle" });

  const kilobytes = { all: 0, scripts: 0 };
  for (const request of requests) {
    const size = (await request.sizes()).responseBodySize / 1000;
    kilobytes.all += size;
    if (request.url().endsWith(".js")) kilobytes.scripts += size;
  }
  return kilobytes;
}

export async function measureSizes(): Promise<Figure[]> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  return withUsualData((env) =>
    whileServing(env, async ({ url }) => {
      const home = await fetchedFor(browser, url);
      const editor = await fetchedFor(browser, `${url}/admin/blog/editor`, await signInHeaders(url));
      return [
        atMost("JavaScript on a public page", home.scripts, 5, "kB"),
        atMost("Home page on a phone, first view", home.all, 250, "kB"),
        atMost("JavaScript for the editor", editor.scripts, 350, "kB"),
      ];
    }),
  ).finally(() => browser.close());
}
