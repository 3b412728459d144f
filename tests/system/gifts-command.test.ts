import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testEnvironment } from "#tests/platform";
import { runProgram } from "#tests/program";

test("gopuram gifts import asks what is unclear, then adds a file once", async () => {
  const env = await testEnvironment();
  const file = join(env.DATA_DIR, "gifts.csv");
  await writeFile(file, 'Date,Name,Paid\n01/02/2026,Anjali Rao,"1,001.00"\n03/02/2026,Ravi Shah,₹501\n');
  const run = (...flags) =>
    runProgram(["gifts", "import", file, "--column", "amount=Paid", "--json", ...flags], env);

  const unclear = await run();
  expect(unclear).toMatchObject({ code: 1, stdout: "" });
  expect(unclear.stderr).toMatch(/Line 2: the date “01\/02\/2026” is ambiguous.*--date-order/);
  expect((await run("--date-order", "ymd")).code).toBe(2);

  const added = { count: 2, totals: { USD: 100100, INR: 50100 } };
  expect(JSON.parse((await run("--date-order", "dmy", "--dry-run")).stdout)).toMatchObject(added);
  expect(JSON.parse((await run("--date-order", "dmy")).stdout)).toMatchObject(added);
  expect(JSON.parse((await run("--date-order", "dmy")).stdout)).toMatchObject({ count: 0, alreadyThere: 2 });
});
