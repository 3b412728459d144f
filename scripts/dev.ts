import type { RequestListener } from "node:http";
import { createServer } from "vite";
import type { Platform } from "~/platform/platform";

const vite = await createServer({ server: { middlewareMode: true }, appType: "custom" });

// Public pages hold no React to update in place, so they load again.
vite.watcher.on("change", () => vite.ws.send({ type: "custom", event: "gopuram:changed" }));

const { loadConfig } = (await vite.ssrLoadModule(
  "/app/platform/config.server.ts",
)) as typeof import("~/platform/config.server");
const { serve } = (await vite.ssrLoadModule("/server/serve.ts")) as typeof import("../server/serve");

/** Each request gets the site as its source stands now. Migrations and jobs change only with a restart. */
function createLiveSite(platform: Platform): RequestListener {
  return (request, response) =>
    vite.middlewares(request, response, async () => {
      try {
        const { createSite } = (await vite.ssrLoadModule(
          "/server/site.ts",
        )) as typeof import("../server/site");
        createSite(platform)(request, response);
      } catch (error) {
        response.writeHead(500, { "Content-Type": "text/plain; charset=utf-8" }).end(String(error));
      }
    });
}

await serve(loadConfig(), createLiveSite).finally(() => vite.close());
