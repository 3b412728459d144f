import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addPicture } from "#tests/backups";
import { freePort } from "#tests/free-port";
import { hostedS3, lookInto, onSqlite } from "#tests/hosting";
import { testMailbox } from "#tests/mail";
import { PASSWORD, runProgram } from "#tests/program";
import { checkAddress } from "~/features/doctor/checks.server";
import { readConfig } from "~/platform/config.server";

/** The exit code, and the messages of the findings that are not "ok", by status and subject. */
async function examine(env) {
  const { code, stdout, stderr } = await runProgram(["doctor", "--json"], env);
  expect(stdout + stderr).not.toMatch(/secret/);
  const { ok, findings } = JSON.parse(stdout);
  expect(ok).toBe(code === 0);
  const notOk = findings.filter(({ status }) => status !== "ok");
  return {
    code,
    ...Object.fromEntries(notOk.map((each) => [`${each.status} ${each.subject}`, each.message])),
  };
}

const about = (words) => expect.stringMatching(words);
const PUBLIC = { SITE_URL: "https://temple.example.org", TRUST_PROXY: "1", ADMIN_PASSWORD: PASSWORD };

test("a new site has no problem, and is told what to set before it goes public", async () => {
  expect(await examine(await onSqlite())).toEqual({
    code: 0,
    "warning Settings": about(/SITE_URL/),
    "warning Accounts": about(/gopuram password/),
    "warning Mail": about(/SMTP_URL/),
  });
});

test("a site in order gets no warning, and the examination leaves nothing behind", async () => {
  const mailbox = await testMailbox();
  const env = { ...(await onSqlite()), ...PUBLIC, SMTP_URL: mailbox.url };

  expect(await examine(env)).toEqual({ code: 0 });

  const left = await readdir(env.DATA_DIR, { recursive: true });
  expect([left.sort(), mailbox.mails]).toEqual([["backups", "blog-images", "gopuram.sqlite"], []]);
});

test("each wrong setting is named", async () => {
  const { code, stdout } = await runProgram(["doctor"], {
    ...(await onSqlite()),
    PORT: "http",
    SMTP_URL: "x",
  });

  expect(code).toBe(1);
  expect(stdout).toMatch(/^problem +Settings +PORT must be.*\nproblem +Settings +SMTP_URL must be.*\n$/);
});

test("one problem doesn't hide the next", async () => {
  const { DATA_DIR } = await onSqlite();
  await writeFile(join(DATA_DIR, "a-file"), "");
  const nobody = `temple:secret@127.0.0.1:${await freePort()}`;
  const away = { DATABASE_URL: `postgres://${nobody}/temple`, SMTP_URL: `smtp://${nobody}` };

  expect(
    await examine({ DATA_DIR, ...PUBLIC, ...away, BACKUP_DIR: join(DATA_DIR, "a-file/backups") }),
  ).toEqual({
    code: 1,
    "problem Backup folder": about(/not a folder.*BACKUP_DIR/),
    "problem Database": about(/cannot reach.*DATABASE_URL/),
    "problem Mail": about(/ECONNREFUSED/),
  });
});

test("a wrong S3 key is found, and so are pictures that stayed behind in the old store", async ({ skip }) => {
  const env = await onSqlite();
  const { name } = await addPicture(await lookInto(env));
  const onS3 = { ...env, ...(await hostedS3(skip)).env };

  expect(await examine({ ...onS3, S3_SECRET_ACCESS_KEY: "another-secret" })).toMatchObject({
    code: 1,
    "problem Pictures": about(/403 SignatureDoesNotMatch.*S3_SECRET_ACCESS_KEY/),
  });
  expect(await examine(onS3)).toMatchObject({ code: 1, "problem Pictures": expect.stringContaining(name) });
});

test.for([
  [{ SITE_URL: "http://temple.example.org" }, /unencrypted/],
  [{ SITE_URL: "https://temple.example.org" }, /TRUST_PROXY is 0/],
  [{ ...PUBLIC, HOST: "0.0.0.0" }, /bypasses the proxy/],
])("the settings %j get a warning", ([env, words]) => {
  expect(checkAddress(readConfig(env))).toEqual({ status: "warning", message: about(words) });
});
