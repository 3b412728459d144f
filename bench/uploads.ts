import sharp from "sharp";
import { signInHeaders } from "#tests/program";
import { rounded, type Figure } from "./support/figures";
import { readPage, whileServing, withUsualData } from "./support/sites";
import { wrk, type Load } from "./support/wrk";

/** Noise, which is harder to compress than any real photograph. Each one differs. */
function twelveMegapixelPhoto(): Promise<Buffer> {
  const noise = { type: "gaussian", mean: 128, sigma: 12 } as const;
  return sharp({ create: { width: 4032, height: 3024, channels: 3, background: "gray", noise } })
    .jpeg()
    .toBuffer();
}

/** What visitors notice while a volunteer uploads a festival's photographs. */
export async function measureUploads(): Promise<Figure[]> {
  const photos = await Promise.all(Array.from({ length: 10 }, twelveMegapixelPhoto));
  return withUsualData((env) =>
    whileServing(env, async ({ url }) => {
      const headers = await signInHeaders(url);
      await readPage(url);

      async function upload(photo: Buffer, index: number): Promise<void> {
        const response = await fetch(`${url}/admin/uploads?name=photo-${index}.jpg`, {
          method: "POST",
          headers,
          body: new Uint8Array(photo),
        });
        if (!response.ok) throw new Error(`An upload failed: ${await response.text()}`);
      }
      const started = performance.now();
      let isUploading = true;
      const uploads = Promise.all(photos.map(upload)).finally(() => (isUploading = false));
      const loads: Load[] = [];
      while (isUploading) loads.push(await wrk(url, 3));
      await uploads;

      const p99 = Math.max(...loads.map((load) => load.p99Ms));
      const errors = loads.reduce((sum, load) => sum + load.errors, 0);
      return [
        {
          what: "Cached pages while ten 12-megapixel photos upload",
          measured: `${errors} errors, 99th percentile ${rounded(p99)} ms in the worst 3 seconds`,
          target: "no errors, under 100 ms",
          isMet: errors === 0 && p99 < 100,
        },
        {
          what: "Those ten uploads, under that load",
          measured: `${rounded((performance.now() - started) / 1000)} s`,
        },
      ];
    }),
  );
}
