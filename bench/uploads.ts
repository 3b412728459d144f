import sharp from "sharp";
import { signInHeaders } from "#tests/program";
import { median, rounded, type Figure } from "./support/figures";
import { whileServing, withUsualData } from "./support/sites";
import { wrk, type Load } from "./support/wrk";

const ROUNDS = 5;

/** Noise, which is harder to compress than any real photograph. Each one differs. */
function twelveMegapixelPhoto(): Promise<Buffer> {
  const noise = { type: "gaussian", mean: 128, sigma: 12 } as const;
  return sharp({ create: { width: 4032, height: 3024, channels: 3, background: "gray", noise } })
    .jpeg()
    .toBuffer();
}

/** Sends all photos at once, and loads the home page until the last is stored. */
async function uploadUnderLoad(
  url: string,
  photos: Buffer[],
  round: number,
): Promise<Load & { seconds: number }> {
  const headers = await signInHeaders(url);
  async function upload(photo: Buffer, index: number): Promise<void> {
    // A picture that comes again under the same name would not be converted again.
    const response = await fetch(`${url}/admin/uploads?name=photo-${round}-${index}.jpg`, {
      method: "POST",
      headers,
      body: new Uint8Array(photo),
    });
    if (!response.ok) throw new Error(`An upload failed: ${await response.text()}`);
  }
  const started = performance.now();
  const uploads = Promise.all(photos.map(upload));
  const [load] = await Promise.all([wrk(url, 600, uploads), uploads]);
  return { ...load, seconds: (performance.now() - started) / 1000 };
}

/** What visitors notice while a volunteer uploads a festival's photographs. */
export async function measureUploads(): Promise<Figure[]> {
  const photos = await Promise.all(Array.from({ length: 10 }, twelveMegapixelPhoto));
  const rounds = await withUsualData((env) =>
    whileServing(env, async ({ url }) => {
      // The slow first seconds of a process are not the uploads' doing.
      await wrk(url, 3);
      const loads = [];
      for (let round = 0; round < ROUNDS; round++) loads.push(await uploadUnderLoad(url, photos, round));
      return loads;
    }),
  );

  const p99s = rounds.map((load) => load.p99Ms);
  const longest = Math.max(...rounds.map((load) => load.longestMs));
  const errors = rounds.reduce((sum, load) => sum + load.errors, 0);
  return [
    {
      what: "Cached pages while ten 12-megapixel photos upload",
      measured: `${errors} errors, 99th percentile ${rounded(median(p99s))} ms (${rounded(Math.max(...p99s))} in the worst round), longest wait ${rounded(longest)} ms`,
      target: "no errors, under 100 ms",
      isMet: errors === 0 && median(p99s) < 100,
    },
    {
      what: "Those ten uploads, under that load",
      measured: `${rounded(median(rounds.map((load) => load.seconds)))} s`,
    },
  ];
}
