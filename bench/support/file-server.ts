import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { freePort } from "#tests/free-port";

/** nginx with one worker and no access log, serving these Brotli-compressed pages as files. */
export async function startFileServer(
  pages: Record<string, Buffer>,
): Promise<{ url: string; stop(): Promise<void> }> {
  const folder = await mkdtemp(join(tmpdir(), "gopuram-nginx-"));
  await chmod(folder, 0o755);
  for (const [name, body] of Object.entries(pages)) await writeFile(join(folder, name), body);
  const port = await freePort();
  const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  await writeFile(
    join(folder, "nginx.conf"),
    `daemon off; worker_processes 1; pid nginx.pid; events {}
    http {
      access_log off; keepalive_requests 1000000; ${temporaryPaths.join(" ")}
      server { listen 127.0.0.1:${port}; root ${folder}; default_type text/html; add_header Content-Encoding br; }
    }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  await once(nginx, "spawn");
  await setTimeout(500);
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      nginx.kill();
      await once(nginx, "close");
      await rm(folder, { recursive: true });
    },
  };
}
