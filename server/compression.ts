import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

export type Encoding = "br" | "gzip" | "identity";

/** Higher levels take many times as long, for a few percent. */
const BROTLI_QUALITY = 5;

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
  if (encoding === "gzip") return promisify(gzip)(body);
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY,
    [constants.BROTLI_PARAM_SIZE_HINT]: body.length,
  };
  return promisify(brotliCompress)(body, { params });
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
