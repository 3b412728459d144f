import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: { alias: { "~": folder("./app"), "#tests": folder("./tests/support") } },
  test: { name: "sqlite", include: ["{app,server,cli,tests}/**/*.test.{ts,tsx}"], testTimeout: 60_000 },
});
