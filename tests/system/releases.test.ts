import { readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { contentsOf } from "#tests/backups";
import { hostedSite, logOf, lookInto, onPostgresAndS3, onSqlite } from "#tests/hosting";
import { runProgram } from "#tests/program";
import { fillSite } from "#tests/sample-site";
import { signedInClient } from "#tests/site-client";
import { version } from "../../package.json";

// What a release has written here is never changed: temples have databases and backups just like it.
const FIXTURES = resolve("tests/fixtures/releases");
const RELEASES = readdirSync(FIXTURES);

/** Where the sample site shows what it was given. */
const SHOWN = {
  "/": "Ahobila Temple",
  "/blog/narasimha-jayanti": "नरसिंह जयंती",
  "/services/pooja/abhishekam": "Abhishekam at Dawn",
  "/admin/pictures": "deepam.jpg",
  "/admin/events": "Lakshmi Puja",
  "/admin/inbox?q=lakshmi": "Lakshmi Rao",
  "/admin/gifts?q=srinivas": "శ్రీనివాస్",
  "/admin/gifts/pledges": "$108",
  "/admin/newsletter/subscribers": "reader@example.com",
  "/admin/people": "meera@example.org",
};

async function expectTheSampleSite(env) {
  const site = await hostedSite(env);
  const client = await signedInClient(site.url);
  for (const [path, text] of Object.entries(SHOWN)) expect(await client.read(path), path).toContain(text);
  expect((await client.get("/blog/first-name")).headers.get("Location")).toContain("/blog/narasimha-jayanti");
  expect(await client.read("/admin/gifts/receipts/1")).toMatch(/^%PDF/);
  expect((await client.publish("written-later")).status).toBe(200);
  expect((await client.recordGift("padma", { receipt: "on" })).status).toBe(303);
  expect(logOf(site).filter(({ level }) => level === "error")).toEqual([]);
  return client;
}

test("this version has its fixtures, and the sample site that they are made of fills every table", async () => {
  const platform = await lookInto(await onSqlite());

  await fillSite(platform);

  const { tables } = await contentsOf(platform);
  expect(Object.keys(tables).filter((table) => tables[table].length === 0)).toEqual([]);
  expect(RELEASES, "Run scripts/make-release-fixtures.ts").toContain(version);
});

describe.for(RELEASES)("what release %s wrote", (release) => {
  test("opens as a database", async () => {
    const env = await onSqlite();
    const database = gunzipSync(await readFile(join(FIXTURES, release, "gopuram.sqlite.gz")));
    await writeFile(join(env.DATA_DIR, "gopuram.sqlite"), database);

    await expectTheSampleSite(env);
  });

  test.for([
    ["SQLite", onSqlite],
    ["PostgreSQL and S3", onPostgresAndS3],
  ])("is restored as a backup on %s", async ([, host], { skip }) => {
    const env = await host(skip);

    const { code, stderr } = await runProgram(["restore", join(FIXTURES, release, "backup.tar.gz")], env);

    expect(code, stderr).toBe(0);
    const client = await expectTheSampleSite(env);
    const [picture] = /\/blog-images\/blog\/[\w.-]+/.exec(await client.read("/blog/narasimha-jayanti"));
    expect((await client.get(picture)).status).toBe(200);
  });
});
