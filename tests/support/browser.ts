import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { PASSWORD, startSite } from "./program";

export { expect };

export const PHONE = { width: 390, height: 844 };

/** Makes `goto` and `reload` wait until an admin page answers to clicks with its script. */
export function waitForHydration(page) {
  for (const method of ["goto", "reload"]) {
    const navigate = page[method].bind(page);
    page[method] = async (...args) => {
      const response = await navigate(...args);
      if (response?.headers()["content-security-policy"]?.includes("nonce-"))
        await page.locator("html[data-hydrated]").waitFor({ state: "attached" });
      return response;
    };
  }
  return page;
}

/** Signs the page's browser in, without going through the gate. */
export async function signIn(page, { email = "", password = PASSWORD } = {}) {
  const response = await page.request.post("/admin/sign-in", { form: { email, password }, maxRedirects: 0 });
  expect(response.status()).toBe(303);
  await page.context().clearCookies({ name: "gopuram_toast" });
}

/**
 * Each test gets a site of its own, freshly started from the build, with PASSWORD as its password.
 * `page` is a visitor's and `admin` is signed in, in another browser context. Override the `siteEnv`
 * fixture to give the site more settings. A script error or a breach of the security policy fails the test.
 */
export const test = base.extend({
  siteEnv: [{}, { option: true }],

  site: async ({ siteEnv }, use, testInfo) => {
    const folder = await mkdtemp(join(tmpdir(), "gopuram-test-"));
    const site = await startSite({ DATA_DIR: folder, ...siteEnv });
    await use(site);
    await site.stop("SIGKILL");
    if (testInfo.status !== testInfo.expectedStatus) {
      console.error(
        site.output.stderr
          .split("\n")
          .filter((line) => !line.includes('"level":"info"'))
          .join("\n"),
      );
    }
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  },

  baseURL: ({ site }, use) => use(site.url),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  watchForFaults: async ({}, use) => {
    const faults = [];
    await use((context) => {
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => {
        if (message.type() === "error" && /Content Security Policy/.test(message.text()))
          faults.push(message.text());
      });
    });
    expect(faults).toEqual([]);
  },

  page: async ({ page, watchForFaults }, use) => {
    watchForFaults(page.context());
    await use(waitForHydration(page));
  },

  admin: async ({ browser, baseURL, watchForFaults }, use) => {
    const context = await browser.newContext({ baseURL, javaScriptEnabled: true });
    watchForFaults(context);
    const page = waitForHydration(await context.newPage());
    await signIn(page);
    await use(page);
    await context.close();
  },
});

/** No axe violation, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 160)).join(" | ")}`,
  );
  expect(found, page.url()).toEqual([]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, `${page.url()} scrolls sideways`).toBeLessThanOrEqual(0);
}
