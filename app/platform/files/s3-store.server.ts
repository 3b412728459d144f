import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { AwsClient } from "aws4fetch";
import { SaxesParser } from "saxes";
import type { S3Config } from "~/platform/config.server";
import { isFileKey, type FileStore } from "./file-store";

/** For one request, its answer and any second try. */
const TIMEOUT_MS = 20_000;
const RETRY_AFTER_MS = [100, 400];

/** A bucket in any other region must be created with the region's name. */
const DEFAULT_REGIONS = ["us-east-1", "auto"];

type Answer = { status: number; bytes: Buffer };
type Sending = { body?: Uint8Array; contentType?: string };

/** The text of every element with this name. */
function textsOf(xml: Buffer, element: string): string[] {
  const texts: string[] = [];
  let text = "";
  const parser = new SaxesParser();
  parser.on("opentag", () => (text = ""));
  parser.on("text", (more) => (text += more));
  parser.on("closetag", ({ name }) => name === element && texts.push(text));
  parser.write(xml.toString()).close();
  return texts;
}

/** Passes a good answer on, and turns any other into an error that carries the store's own reason. */
function accepted(answer: Answer): Answer {
  if (answer.status < 300) return answer;
  const code = /<Code>(\w+)<\/Code>/.exec(answer.bytes.toString())?.[1];
  throw new Error(`The S3 store answered ${answer.status}${code ? ` ${code}` : ""}`);
}

function reasonOf(error: unknown): string {
  const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
  return cause?.code ?? cause?.message ?? message;
}

/** The bucket is named in the path, which every S3 store takes, also one whose endpoint has a path itself. */
export function s3Store(
  { endpoint, bucket, region, accessKeyId, secretAccessKey }: S3Config,
  { timeoutMs = TIMEOUT_MS } = {},
): FileStore {
  const signer = new AwsClient({ accessKeyId, secretAccessKey, region, service: "s3" });
  const bucketUrl = `${endpoint.replace(/\/+$/, "")}/${bucket}`;

  async function sendOnce(method: string, url: string, sending: Sending, signal: AbortSignal) {
    const body = sending.body as Uint8Array<ArrayBuffer> | undefined;
    const headers = {
      // With the hash in the signature, the store can refuse a file that was damaged on its way.
      "X-Amz-Content-Sha256": createHash("sha256")
        .update(body ?? "")
        .digest("hex"),
      ...(sending.contentType && { "Content-Type": sending.contentType }),
    };
    const request = await signer.sign(url, { method, headers, body });
    const response = await fetch(request, { signal, redirect: "manual" });
    return { status: response.status, bytes: Buffer.from(await response.arrayBuffer()) };
  }

  /** Each of our requests may be repeated, so a busy store or a dropped connection gets another try. */
  async function send(method: string, url: string, sending: Sending = {}): Promise<Answer> {
    const signal = AbortSignal.timeout(timeoutMs);
    for (const wait of RETRY_AFTER_MS) {
      const answer = await sendOnce(method, url, sending, signal).catch(() => undefined);
      if (answer && answer.status < 500 && answer.status !== 429) return answer;
      await setTimeout(wait);
    }
    return sendOnce(method, url, sending, signal).catch((error: unknown) => {
      throw new Error(`The S3 store cannot be reached: ${reasonOf(error)}`);
    });
  }

  /** Undefined when there is nothing at the address. */
  async function find(method: string, url: string): Promise<Answer | undefined> {
    const answer = await send(method, url);
    return answer.status === 404 ? undefined : accepted(answer);
  }

  function urlOf(key: string): string {
    if (!isFileKey(key)) throw new Error(`Not a file key: ${key}`);
    return `${bucketUrl}/${key}`;
  }

  return {
    async ensureReady() {
      if (await find("HEAD", bucketUrl)) return;
      const place = `<CreateBucketConfiguration><LocationConstraint>${region}</LocationConstraint></CreateBucketConfiguration>`;
      const sending = { body: Buffer.from(place), contentType: "application/xml" };
      const answer = await send("PUT", bucketUrl, DEFAULT_REGIONS.includes(region) ? {} : sending);
      // 409 says that it exists, as when another process came first.
      if (answer.status !== 409) accepted(answer);
    },
    async put(key, body, contentType) {
      accepted(await send("PUT", urlOf(key), { body, contentType }));
    },
    async get(key) {
      return isFileKey(key) ? (await find("GET", urlOf(key)))?.bytes : undefined;
    },
    async has(key) {
      return isFileKey(key) && (await find("HEAD", urlOf(key))) !== undefined;
    },
    async delete(key) {
      await find("DELETE", urlOf(key));
    },
    async *list() {
      let token: string | undefined;
      do {
        const from = token ? `&continuation-token=${encodeURIComponent(token)}` : "";
        const page = await find("GET", `${bucketUrl}?list-type=2${from}`);
        if (!page) return;
        yield* textsOf(page.bytes, "Key").filter(isFileKey);
        [token] = textsOf(page.bytes, "NextContinuationToken");
      } while (token);
    },
  };
}
