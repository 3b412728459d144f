import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { sql } from "kysely";
import type { Config } from "~/platform/config.server";
import { connectSqlite, sqlitePath } from "~/platform/database/sqlite.server";

type Place = Pick<Config, "dataDir" | "databaseUrl">;

const SIGNS_OF_DAMAGE = /malformed|not a database/;

/** Reads the whole SQLite file. Any other fault, such as a lack of rights, is left to whoever opens it next. */
export async function isDatabaseDamaged({ dataDir, databaseUrl }: Place): Promise<boolean> {
  if (databaseUrl || !existsSync(sqlitePath(dataDir))) return false;
  try {
    const db = connectSqlite(sqlitePath(dataDir));
    const { rows } = await sql<{ quick_check: string }>`select quick_check from pragma_quick_check(1)`
      .execute(db)
      .finally(() => db.destroy());
    return rows[0]?.quick_check !== "ok";
  } catch (error) {
    return SIGNS_OF_DAMAGE.test((error as Error).message);
  }
}

/** Renames the SQLite file and its log, so that a new one can take its place. Answers with the new name. */
export async function setDatabaseAside({ dataDir }: Place): Promise<string> {
  const path = sqlitePath(dataDir);
  const aside = `${path}.damaged-${Date.now()}`;
  for (const ending of ["-wal", "-shm", ""]) {
    if (existsSync(path + ending)) await rename(path + ending, aside + ending);
  }
  return aside;
}
