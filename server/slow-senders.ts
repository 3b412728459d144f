import type { IncomingMessage, ServerResponse } from "node:http";

const INTERVAL_MS = 10_000;

/** A kilobyte a second, which the weakest phone signal exceeds. */
const MIN_BYTES_PER_INTERVAL = 10_000;

/** Hangs up on a request whose body only trickles in, and would hold its connection for minutes. */
export function refuseIfSlow(request: IncomingMessage, response: ServerResponse): void {
  const { socket } = request;
  let bytesBefore = socket.bytesRead;
  const timer = setInterval(() => {
    if (request.complete || socket.destroyed) return clearInterval(timer);
    if (socket.bytesRead - bytesBefore < MIN_BYTES_PER_INTERVAL) {
      if (!response.headersSent) socket.write("HTTP/1.1 408 Request Timeout\r\nConnection: close\r\n\r\n");
      socket.destroySoon();
    }
    bytesBefore = socket.bytesRead;
  }, INTERVAL_MS).unref();
  request.once("end", () => clearInterval(timer));
}
