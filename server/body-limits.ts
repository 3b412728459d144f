import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";

const KILOBYTE = 1024;

function limitTo(maxSize: number, inWords: string): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError: (c) =>
      c.text(
        `This is too large to send: the limit is ${inWords}. Go back, make it smaller and try again.`,
        413,
      ),
  });
}

const forVisitors = limitTo(256 * KILOBYTE, "256 kB");
const forVolunteers = limitTo(26 * KILOBYTE * KILOBYTE, "26 MB");

/** The admin's guard answers a signed-out request unread, so only a volunteer can send a large body. */
export const limitBodies: MiddlewareHandler = (c, next) => {
  const isGuarded = /^\/admin\/(?!sign-in|sign-out|password)[a-z]/i.test(c.req.path);
  // A body of unknown length is read here, before the guard. Browsers always give the length.
  const hasLength = c.req.header("Content-Length") !== undefined;
  return (isGuarded && hasLength ? forVolunteers : forVisitors)(c, next);
};
