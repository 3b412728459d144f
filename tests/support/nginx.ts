import { execFileSync } from "node:child_process";
import { chmod, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram, startService } from "./services";

const nginx = findProgram("nginx");

export const lacksNginx = !nginx || !findProgram("openssl");
export const GET_NGINX = 'Needs nginx and OpenSSL: "apt-get install nginx openssl" or "brew install nginx"';

/** The hosting page's own lines, with only the ports and the certificate changed. */
async function documentedServer(port, siteUrl, folder) {
  const page = await readFile(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  return /```nginx\n([^]*?)```/
    .exec(page)[1]
    .replace("listen 80;", `listen 127.0.0.1:${port} ssl;`)
    .replace("listen [::]:80;", `ssl_certificate ${folder}/cert.pem; ssl_certificate_key ${folder}/key.pem;`)
    .replace("http://127.0.0.1:3000", siteUrl);
}

/** Puts nginx with TLS before a site, at https://localhost:port. Answers with the function that ends it. */
export async function startNginx(port, siteUrl) {
  const folder = await mkdtemp(join(tmpdir(), "gopuram-nginx-"));
  // Started by root, its workers run as another user.
  await chmod(folder, 0o755);
  const newKey =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout key.pem -out cert.pem";
  execFileSync("openssl", newKey.split(" "), { cwd: folder, stdio: "ignore" });

  const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const settings = `
    daemon off;
    pid ${folder}/nginx.pid;
    events {}
    http {
      ${temporaryPaths.join("\n")}
      ${await documentedServer(port, siteUrl, folder)}
    }`;
  await writeFile(join(folder, "nginx.conf"), settings);

  const stop = await startService(nginx, ["-e", "stderr", "-p", folder, "-c", "nginx.conf"], port);
  return async () => {
    await stop();
    await rm(folder, { recursive: true, force: true });
  };
}
