import { sql } from "kysely";
import type { Logger } from "pino";
import type { Config } from "~/platform/config.server";
import { PlainError } from "~/platform/result";
import { connectSqlite, sqlitePath } from "./sqlite.server";
import type { Database } from "./tables";

/** A refused connection to a name with several addresses has a code and no message. */
function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || "no reason given";
}

/** Connects to PostgreSQL if DATABASE_URL is set, and otherwise to the SQLite file. Doesn't migrate. */
export async function connect(
  config: Pick<Config, "databaseUrl" | "dataDir">,
  log: Logger,
): Promise<Database> {
  if (!config.databaseUrl) {
    const path = sqlitePath(config.dataDir);
    try {
      return connectSqlite(path);
    } catch (error) {
      if (error instanceof PlainError) throw error;
      throw new PlainError(
        `Gopuram cannot open its database, ${path} (${reasonOf(error)}): check the file's owner and the free disk space, or restore a backup.`,
      );
    }
  }

  const { connectPostgres } = await import("./postgres.server");
  const db = connectPostgres(config.databaseUrl, log);
  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    await db.destroy();
    throw new PlainError(
      `Gopuram cannot reach the database (${reasonOf(error)}): check that PostgreSQL is running and that DATABASE_URL is right.`,
    );
  }
  return db;
}
