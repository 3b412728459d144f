import { SqliteAdapter } from "kysely";
import type { Database } from "./tables";

/** On PostgreSQL every table lives in this schema. Kysely names it in each query, but not in raw SQL. */
export const POSTGRES_SCHEMA = "gopuram";

export function isSqlite(db: Pick<Database, "getExecutor">): boolean {
  return db.getExecutor().adapter instanceof SqliteAdapter;
}
