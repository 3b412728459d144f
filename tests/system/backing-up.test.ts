import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contentsOf, newArchivePath } from "#tests/backups";
import {
  column,
  hostedSite,
  jobsHaveRun,
  lookInto,
  onPostgresAndS3,
  onSqlite,
  PATIENTLY,
} from "#tests/hosting";
import { PROGRAM, runProgram } from "#tests/program";
import { fillSite } from "#tests/sample-site";
import { signedInClient, uploaded } from "#tests/site-client";
import { pictureKeys } from "~/features/pictures/picture-info";

async function succeed(args, env, options) {
  const result = await runProgram(args, env, options);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

async function backUp(env) {
  const path = await newArchivePath();
  await succeed(["backup", path], env);
  return path;
}

/** Adds pictures of four files each, all of which hold these bytes. */
async function addPictures({ db, files }, count, bytes) {
  for (let number = 0; number < count; number++) {
    const name = `${number}-photo.jpg`;
    const picture = { name, id: name, file_name: name, fingerprint: name, width: 800, height: 600 };
    for (const key of pictureKeys(picture)) await files.put(key, bytes, "image/jpeg");
    await db
      .insertInto("pictures")
      .values({ ...picture, alt: "", search_text: name, created_at: "2027-05-03T15:00:00.000Z" })
      .execute();
  }
}

test("a running site's post, picture and gift are restored on a new install, and a cut-off file is refused", async () => {
  const env = await onSqlite();
  const client = await signedInClient((await hostedSite(env)).url);
  const picture = await uploaded(client, "lamp.jpg");
  await client.publish("deepam", { featured_image: picture });
  await client.recordGift("padma");
  const path = await backUp(env);

  const cutOff = await newArchivePath();
  await writeFile(cutOff, (await readFile(path)).subarray(0, -10));
  const newInstall = await onSqlite();
  expect(await runProgram(["restore", cutOff], newInstall)).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^This backup is damaged or incomplete.*\n$/),
  });
  await succeed(["restore", "--dry-run", path], newInstall);
  expect(await readdir(newInstall.DATA_DIR)).toEqual([]);

  // It has been started once, with a password of its own, and its jobs have run.
  const started = await hostedSite({ ...newInstall, ADMIN_PASSWORD: "another password" });
  await jobsHaveRun(await lookInto(newInstall));
  await started.stop();
  const { stdout } = await succeed(["restore", path], newInstall);
  expect(stdout).toMatch(/^Restored .* 1 post, 1 picture, 0 requests and 1 gift\.\n$/);

  const restored = await signedInClient((await hostedSite(newInstall)).url);
  expect(await restored.read("/blog/deepam")).toContain(picture);
  expect(await restored.read(picture)).toBe(await client.read(picture));
  expect(await restored.read("/admin/gifts")).toContain("padma");
  expect(await runProgram(["restore", path], newInstall)).toMatchObject({ code: 1, stdout: "" });
});

test("a site moves from SQLite to PostgreSQL and S3 and back, with every row and file", async ({ skip }) => {
  const [home, away, back] = [await onSqlite(), await onPostgresAndS3(skip), await onSqlite()];
  const platform = await lookInto(home);
  await fillSite(platform);
  const original = await contentsOf(platform);

  await succeed(["restore", await backUp(home)], away);
  const moved = await contentsOf(await lookInto(away));
  await succeed(["restore", await backUp(away)], back);

  // In these tables, what waited to be sent is held back.
  const { outbox, receipts, newsletters, newsletter_deliveries } = moved.tables;
  const held = { outbox, receipts, newsletters, newsletter_deliveries };
  expect(moved).toEqual({ ...original, tables: { ...original.tables, ...held } });
  expect(receipts).toEqual(original.tables.receipts.map((receipt) => ({ ...receipt, delivery: "held" })));
  expect(newsletters.map(({ state }) => state)).toEqual(["stopped"]);
  expect(outbox.map(({ state }) => state)).not.toContain("waiting");

  const returned = await contentsOf(await lookInto(back));
  expect({ ...returned, tables: { ...returned.tables, outbox } }).toEqual(moved);
  expect(returned.tables.outbox).toHaveLength(outbox.length);
});

test("a backup that is made while gifts pour in has each gift with its receipt", async () => {
  const env = await onSqlite();
  const client = await signedInClient((await hostedSite(env)).url);
  await client.allowReceipts();
  let isBackingUp = true;
  async function keepGiving() {
    for (let number = 0; isBackingUp; number++) {
      expect((await client.recordGift(`donor${number}`, { receipt: "on" })).status).toBe(303);
    }
  }
  await client.recordGift("first", { receipt: "on" });

  const [path] = await Promise.all([backUp(env).finally(() => (isBackingUp = false)), keepGiving()]);

  const copy = await onSqlite();
  await succeed(["restore", path], copy);
  const data = await lookInto(copy);
  expect(await column(data, "receipts", "gift_id")).toEqual(await column(data, "gifts", "id"));
});

test("a damaged database is set aside, and only when asked", async () => {
  const env = await onSqlite();
  const site = await hostedSite(env);
  await (await signedInClient(site.url)).publish("deepam");
  await site.stop();
  const path = await backUp(env);
  const database = join(env.DATA_DIR, "gopuram.sqlite");
  await writeFile(database, (await readFile(database)).fill(7, 100_000));

  expect(await runProgram(["doctor"], env)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("is damaged"),
  });
  expect(await runProgram(["restore", path], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--force"),
  });
  const { stderr } = await succeed(["restore", "--force", path], env);

  expect(existsSync(/kept as (\S+)\.\n/.exec(stderr)[1])).toBe(true);
  expect(await column(await lookInto(env), "blog_posts", "slug")).toEqual(["deepam"]);
});

test("a restore that is killed while it writes the database leaves the site as it was", async () => {
  const source = await onSqlite();
  const { db } = await lookInto(source);
  for (let batch = 0; batch < 100; batch++) {
    const rows = Array.from({ length: 1000 }, (_, row) => ({
      key: `${batch}.${row}`,
      value: randomBytes(200).toString("hex"),
    }));
    await db.insertInto("settings").values(rows).execute();
  }
  const path = await backUp(source);
  const env = await onSqlite();
  const platform = await lookInto(env);
  await fillSite(platform);
  const before = await contentsOf(platform);
  const logSize = async () => (await stat(join(env.DATA_DIR, "gopuram.sqlite-wal"))).size;
  const sizeBefore = await logSize();

  const restore = spawn(process.execPath, [PROGRAM, "restore", "--force", path], { env, cwd: env.DATA_DIR });
  const exited = once(restore, "exit");
  // The log grows when the transaction no longer fits SQLite's cache, which is well before its end.
  await expect.poll(logSize, { ...PATIENTLY, interval: 5 }).toBeGreaterThan(sizeBefore);
  restore.kill("SIGKILL");
  await exited;

  expect(await contentsOf(platform)).toEqual(before);
  await succeed(["restore", "--force", path], env);
  expect(await column(platform, "settings", "key")).toHaveLength(100_000);
});

test("backing up and restoring 400 MB take less than 250 MB of memory", { timeout: 600_000 }, async () => {
  const env = await onSqlite();
  await addPictures(await lookInto(env), 50, randomBytes(2_000_000));
  const path = await newArchivePath();
  const reportPeak =
    "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";
  async function peakMegabytes(args, settings) {
    const command = [process.execPath, "--import", reportPeak, PROGRAM];
    const { stdout } = await succeed(args, settings, { command });
    expect(stdout).toContain("50 pictures");
    return Number(stdout.trim().split("\n").at(-1)) / 1024;
  }

  expect(await peakMegabytes(["backup", path], env)).toBeLessThan(250);
  await rm(join(env.DATA_DIR, "blog-images"), { recursive: true });
  expect(await peakMegabytes(["restore", path], await onSqlite())).toBeLessThan(250);
});
