import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import { brotliCompress, brotliCompressSync, constants, gzip, gzipSync } from "node:zlib";

export type Encoding = "br" | "gzip" | "identity";

/** A higher quality takes many times as long, and a window over 128 kB more memory, for a few percent. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 17 } };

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

export async function encode(body: Buffer, encoding: Encoding): Promise<Buffer> {
  if (encoding === "identity") return body;
  const isSmall = body.length <= SMALL_BYTES;
  if (encoding === "gzip") return isSmall ? gzipSync(body) : promisify(gzip)(body);
  return isSmall ? brotliCompressSync(body, BROTLI) : promisify(brotliCompress)(body, BROTLI);
}

/** Compresses a response that is sent once. A download is left to stream, however long it is. */
export async function compressed(request: IncomingMessage, response: Response): Promise<Response> {
  const encoding = encodingFor(request, response.headers.get("Content-Type") ?? "");
  if (encoding === "identity" || !response.body || response.headers.has("Content-Disposition"))
    return response;

  const body = await encode(Buffer.from(await response.arrayBuffer()), encoding);
  const headers = new Headers(response.headers);
  headers.set("Content-Encoding", encoding);
  headers.set("Content-Length", String(body.length));
  headers.append("Vary", "Accept-Encoding");
  return new Response(new Uint8Array(body), { status: response.status, headers });
}
