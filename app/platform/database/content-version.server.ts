import { sql } from "kysely";
import { isSqlite, POSTGRES_SCHEMA } from "./dialect.server";
import type { Database } from "./tables";

/** A number that rises with every change that a public page might show, whoever made it. */
export async function readContentVersion(db: Database): Promise<number> {
  const { version } = await db.selectFrom("content_version").select("version").executeTakeFirstOrThrow();
  return version;
}

async function watchSqliteTables(db: Database, tables: string[]): Promise<void> {
  for (const table of tables) {
    for (const change of ["insert", "update", "delete"]) {
      await sql`
        create trigger if not exists ${sql.id(`${table}_after_${change}`)} after ${sql.raw(change)} on ${sql.id(table)}
        begin update content_version set version = version + 1; end
      `.execute(db);
    }
  }
}

/** The triggers fire at commit: the version's row is then the last lock taken, and can't cause a deadlock. */
async function watchPostgresTables(db: Database, tables: string[]): Promise<void> {
  const raise = sql.id(POSTGRES_SCHEMA, "raise_content_version");
  await sql`
    create or replace function ${raise}() returns trigger language plpgsql as $$
    begin
      if current_setting('gopuram.version_raised', true) is distinct from 'yes' then
        update ${sql.id(POSTGRES_SCHEMA, "content_version")} set version = version + 1;
        perform set_config('gopuram.version_raised', 'yes', true);
      end if;
      return null;
    end $$
  `.execute(db);

  // A table can't be altered while triggers wait on rows that a migration wrote.
  await sql`set constraints all immediate`.execute(db);
  for (const table of tables) {
    const target = sql.id(POSTGRES_SCHEMA, table);
    await sql`drop trigger if exists after_change on ${target}`.execute(db);
    await sql`
      create constraint trigger after_change after insert or update or delete on ${target}
      deferrable initially deferred for each row execute function ${raise}()
    `.execute(db);
  }
}

/** Makes any insert, update or delete in these tables raise the content version. */
export function watchTables(db: Database, tables: string[]): Promise<void> {
  return isSqlite(db) ? watchSqliteTables(db, tables) : watchPostgresTables(db, tables);
}
