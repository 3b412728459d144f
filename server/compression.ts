import type { IncomingMessage, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { brotliCompress, brotliCompressSync, constants, gzip, gzipSync, type BrotliOptions } from "node:zlib";

export type Encoding = "br" | "gzip" | "identity";

/** A window over 128 kB takes more memory, and saves next to nothing on a page. */
function brotliOfQuality(quality: number): BrotliOptions {
  return { params: { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: 17 } };
}

// Quality 5 takes twice as long as 3 and saves a tenth. Anything higher takes far longer, for a few percent.
const BROTLI_TO_KEEP = brotliOfQuality(5);
const BROTLI_ONCE = brotliOfQuality(3);

/** A page of this size is compressed in less time than handing it to another thread would take. */
const SMALL_BYTES = 100_000;

const COMPRESSIBLE = /^text\/|json|[/+]xml|javascript/;

// An encoding is accepted unless it is followed by "q=0".
const ACCEPTS_BROTLI = /\bbr\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/;

export function encodingFor(request: IncomingMessage, contentType = ""): Encoding {
  if (!COMPRESSIBLE.test(contentType)) return "identity";
  const accepted = request.headers["accept-encoding"] ?? "";
  if (ACCEPTS_BROTLI.test(accepted)) return "br";
  return ACCEPTS_GZIP.test(accepted) ? "gzip" : "identity";
}

export async function encode(body: Buffer, encoding: Encoding, brotli = BROTLI_TO_KEEP): Promise<Buffer> {
  if (encoding === "identity") return body;
  const isSmall = body.length <= SMALL_BYTES;
  if (encoding === "gzip") return isSmall ? gzipSync(body) : promisify(gzip)(body);
  return isSmall ? brotliCompressSync(body, brotli) : promisify(brotliCompress)(body, brotli);
}

/** The encoding for a response that is sent once. A download is left to stream, however long it is. */
export function encodingOnce(request: IncomingMessage, { body, headers }: Response): Encoding {
  if (!body || headers.has("Content-Disposition")) return "identity";
  return encodingFor(request, headers.get("Content-Type") ?? "");
}

export async function sendOnce(
  outgoing: ServerResponse,
  response: Response,
  encoding: Encoding,
): Promise<void> {
  const body = await encode(Buffer.from(await response.arrayBuffer()), encoding, BROTLI_ONCE);
  const headers = new Headers(response.headers);
  headers.set("Content-Encoding", encoding);
  headers.set("Content-Length", String(body.length));
  headers.append("Vary", "Accept-Encoding");
  // A list, because Set-Cookie may come several times.
  outgoing.writeHead(response.status, [...headers].flat()).end(body);
}
