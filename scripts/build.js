import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { BUILD, filesIn, fingerprint, markFresh } from "./freshness.js";
import { run } from "./run.js";

console.error("Building Gopuram.");
const sources = fingerprint(BUILD);
if (!run("react-router build --logLevel warn", { NODE_ENV: "production" })) process.exit(1);

// What visitors load is worth the slowest, smallest compression. The server compresses the rest as needed.
const forVisitors = filesIn("build/client").filter((file) => /\.(css|svg)$|enhance-.*\.js$/.test(file));
await Promise.all(
  forVisitors.map(async (file) =>
    writeFile(`${file}.br`, await promisify(brotliCompress)(await readFile(file))),
  ),
);

markFresh(BUILD, sources);
