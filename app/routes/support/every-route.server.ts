import { redirect, type MiddlewareFunction } from "react-router";
import { platformContext } from "./context";

type Middleware = MiddlewareFunction<Response>;

/** The admin, and any page whose address is a secret: these are for one person only. */
function isPrivate(pattern: string): boolean {
  return /^\/?admin(\/|$)/.test(pattern) || pattern.includes(":token");
}

/** A mistyped secret address matches no private route. A long slug differs from a token by its lower case. */
function withoutTokens(path: string): string {
  return path.replace(/[\w-]{32,}/g, (run) => (/[A-Z_]/.test(run) ? ":token" : run));
}

/** Logs changes and unknown addresses. A pattern stands in for a private address, and no query is logged. */
const logRequest: Middleware = async ({ request, url, pattern, context }, next) => {
  const { log } = context.get(platformContext);
  const started = performance.now();
  const { status } = await next();
  const path = isPrivate(pattern) ? pattern : withoutTokens(url.pathname.slice(0, 300));
  const entry = { method: request.method, path, status, ms: Math.round(performance.now() - started) };
  if (status === 404) log.warn(entry, "page not found");
  else if (status >= 500) log.warn(entry, "request failed");
  else log[request.method === "POST" ? "info" : "debug"](entry, "request");
};

const keepPrivatePagesPrivate: Middleware = async ({ pattern }, next) => {
  const response = await next();
  if (isPrivate(pattern)) {
    response.headers.set("Cache-Control", "no-store");
    response.headers.set("X-Robots-Tag", "noindex");
  }
};

/** Sends `/Contact` and `/contact/` to `/contact`. Tokens and file names keep their letter case. */
const redirectToOwnAddress: Middleware = ({ request, url, pattern }) => {
  if (!["GET", "HEAD"].includes(request.method) || pattern.includes("*")) return;
  const trimmed = `/${url.pathname.split("/").filter(Boolean).join("/")}`;
  const lowerCase = trimmed.replace(/%[\dA-F]{2}|[A-Z]/g, (match) =>
    match.length === 1 ? match.toLowerCase() : match,
  );
  const own = isPrivate(pattern) ? trimmed : lowerCase;
  // The router's own `url` has lost a slash at the end already.
  const endsInSlash = own !== "/" && new URL(request.url).pathname.endsWith("/");
  if (own !== url.pathname || endsInSlash) throw redirect(own + url.search, 301);
};

export const everyRoute = [logRequest, keepPrivatePagesPrivate, redirectToOwnAddress];
