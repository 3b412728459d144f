import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { storedKeys } from "#tests/pictures";
import { GET_S3, lacksS3, startS3 } from "#tests/s3";
import { readConfig } from "~/platform/config.server";
import { openFileStore } from "~/platform/files/open-file-store.server";
import { s3Store } from "~/platform/files/s3-store.server";

const LAMP = Buffer.from("a lamp");

async function onAFolder() {
  const folder = await mkdtemp(join(tmpdir(), "gopuram-test-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return { folder, files: await openFileStore(readConfig({ DATA_DIR: folder })) };
}

async function onS3(options, env) {
  const server = await startS3(options);
  onTestFinished(server.remove);
  return { server, folder: server.folder, files: await openFileStore(readConfig({ ...server.env, ...env })) };
}

describe.for([
  ["a folder", onAFolder],
  ["S3", onS3],
])("the file store on %s", ([name, open]) => {
  beforeEach(({ skip }) => skip(name === "S3" && lacksS3, GET_S3));

  test("is empty before its folder or bucket exists, which it then creates once", async () => {
    const { files } = await open();
    expect(await files.get("blog/lamp.jpg")).toBeUndefined();
    expect(await files.has("blog/lamp.jpg")).toBe(false);
    expect(await storedKeys({ files })).toEqual([]);

    await Promise.all([files.ensureReady(), files.ensureReady()]);
    await files.put("blog/lamp.jpg", LAMP, "image/jpeg");
    await files.ensureReady();

    expect(await files.get("blog/lamp.jpg")).toEqual(LAMP);
  });

  test("gives back the very bytes, replaces a file whole, and deletes twice without complaint", async () => {
    const { files } = await open();
    await files.ensureReady();
    const photo = randomBytes(3_000_000);

    await files.put("blog/photo.jpg", photo, "image/jpeg");
    expect(photo.equals(await files.get("blog/photo.jpg"))).toBe(true);
    await files.put("blog/photo.jpg", photo.subarray(10, 20), "image/jpeg");
    expect(await files.get("blog/photo.jpg")).toEqual(photo.subarray(10, 20));
    expect([await files.has("blog/photo.jpg"), await files.has("blog")]).toEqual([true, false]);

    await files.delete("blog/photo.jpg");
    await files.delete("blog/photo.jpg");
    expect(await files.get("blog/photo.jpg")).toBeUndefined();
    expect(await storedKeys({ files })).toEqual([]);
  });

  test.for(["../outside", "blog/../../outside", "/etc/name", "blog/.hidden", "a b", "a?acl", "a%2Fb", ""])(
    "has no place for the key %j",
    async (key) => {
      const { files } = await open();
      await files.ensureReady();

      await expect(files.put(key, LAMP, "image/jpeg")).rejects.toThrow("Not a file key");
      await expect(files.delete(key)).rejects.toThrow("Not a file key");
      expect([await files.get(key), await files.has(key)]).toEqual([undefined, false]);
    },
  );

  test("lists more files than S3 gives on one page, and passes over those that are not its own", async () => {
    const { files, folder } = await open();
    const keys = Array.from({ length: 1005 }, (_, number) => `blog/${10_000 + number}.jpg`);
    await mkdir(join(folder, "blog-images/blog"), { recursive: true });
    for (const key of [...keys, "blog/Tom & Jerry.jpg"])
      await writeFile(join(folder, "blog-images", key), LAMP);

    expect(await storedKeys({ files })).toEqual(keys);
  });
});

describe("an S3 store", () => {
  beforeEach(({ skip }) => skip(lacksS3, GET_S3));

  test("may have an endpoint with a path, a region and a bucket of another name", async () => {
    const { files } = await onS3(
      { path: "/storage/v1/s3" },
      { S3_REGION: "ap-south-1", S3_BUCKET: "temple" },
    );

    await files.ensureReady();
    await files.put("blog/lamp.jpg", LAMP, "image/jpeg");

    expect(await files.get("blog/lamp.jpg")).toEqual(LAMP);
    expect(await storedKeys({ files })).toEqual(["blog/lamp.jpg"]);
  });

  test("has the path of its endpoint in the signature", async () => {
    const { server } = await onS3();
    // To the server, the path's first part is the bucket, and it checks the signature of all of it.
    await mkdir(join(server.folder, "storage"));
    const S3_ENDPOINT = `${server.env.S3_ENDPOINT}/storage/v1/s3/`;
    const files = await openFileStore(readConfig({ ...server.env, S3_ENDPOINT }));

    await files.put("blog/lamp.jpg", LAMP, "image/jpeg");

    expect(await readFile(join(server.folder, "storage/v1/s3/blog-images/blog/lamp.jpg"))).toEqual(LAMP);
  });

  test("never takes a wrong key or an outage for a missing file, and recovers by itself", async () => {
    const { files, server } = await onS3();
    await files.ensureReady();
    await files.put("blog/lamp.jpg", LAMP, "image/jpeg");
    const refused = await openFileStore(readConfig({ ...server.env, S3_SECRET_ACCESS_KEY: "wrong" }));
    await expect(refused.get("blog/lamp.jpg")).rejects.toThrow("answered 403 SignatureDoesNotMatch");

    await server.stop();
    await expect(files.get("blog/lamp.jpg")).rejects.toThrow("cannot be reached: ECONNREFUSED");
    await server.start();

    expect(await files.get("blog/lamp.jpg")).toEqual(LAMP);
  });
});

describe("an S3 store that misbehaves", () => {
  async function storeThatAnswers(listener, options) {
    const server = createServer(listener).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const endpoint = `http://127.0.0.1:${server.address().port}`;
    return s3Store(
      { endpoint, bucket: "b", region: "auto", accessKeyId: "a", secretAccessKey: "s" },
      options,
    );
  }

  test("is asked again when it is busy or hangs up", async () => {
    const answers = [
      (response) => response.writeHead(503).end(),
      (response) => response.destroy(),
      (response) => response.end(LAMP),
    ];
    const files = await storeThatAnswers((_request, response) => answers.shift()(response));

    expect(await files.get("blog/lamp.jpg")).toEqual(LAMP);
  });

  test("is not waited for without end", async () => {
    const files = await storeThatAnswers((_request, response) => response.write("a start"), {
      timeoutMs: 200,
    });

    await expect(files.get("blog/lamp.jpg")).rejects.toThrow("cannot be reached");
  });
});
