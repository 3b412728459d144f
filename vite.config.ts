import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { reactRouter } from "@react-router/dev/vite";
import { defineConfig, type Plugin } from "vite";

const workers = readdirSync("app/features", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".worker.ts"))
  .map((path) => [basename(path, ".ts"), `app/features/${path}`]);

/** What every start needs. One bundled file loads much faster than these packages' hundreds. */
const BUNDLED_INTO_SERVER = [
  /^react/,
  /^@react-router\//,
  /^@hono\//,
  "hono",
  "kysely",
  "zod",
  "lru-cache",
  "commander",
  "astronomy-engine",
];

/** The router expects one entry, and would call the others index2.js and so on. */
const nameServerEntries: Plugin = {
  name: "name-server-entries",
  applyToEnvironment: ({ name }) => name === "ssr",
  outputOptions: (options) => ({ ...options, entryFileNames: "[name].js" }),
};

export default defineConfig(({ command }) => ({
  plugins: [reactRouter(), nameServerEntries],
  resolve: { tsconfigPaths: true },
  // One stylesheet, cached for every page, and nothing inlined, which the security policy would refuse.
  build: {
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
  environments: {
    ssr: {
      resolve: { noExternal: command === "build" ? BUNDLED_INTO_SERVER : [] },
      define: command === "build" ? { "process.env.NODE_ENV": '"production"' } : {},
      build: {
        rollupOptions: {
          input: { gopuram: "cli/main.ts", ...Object.fromEntries(workers) },
        },
      },
    },
  },
}));
