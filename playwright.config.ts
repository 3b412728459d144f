import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: process.env.CI ? 2 : "50%",
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    // Not the temple's zone and not the server's, so that a date in the wrong one shows.
    timezoneId: "America/Los_Angeles",
    locale: "en-US",
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 30_000,
    launchOptions: { executablePath: findBrowser(), args: ["--disable-quic"] },
  },
});
