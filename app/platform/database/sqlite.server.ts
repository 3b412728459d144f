import { createRequire } from "node:module";
import { join } from "node:path";
import {
  CompiledQuery,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type SqliteDatabase,
  type SqliteStatement,
} from "kysely";
import { LRUCache } from "lru-cache";
import { PlainError } from "~/platform/result";
import type { Database, Tables } from "./tables";

/** What Node's own SQLite and better-sqlite3 have in common. */
type Handle = {
  exec(sql: string): unknown;
  close(): void;
  prepare(sql: string): {
    reader?: boolean;
    columns(): unknown[];
    all(...parameters: unknown[]): unknown[];
    iterate(...parameters: unknown[]): IterableIterator<unknown>;
    run(...parameters: unknown[]): ReturnType<SqliteStatement["run"]>;
  };
};
type HandleClass = new (path: string) => Handle;

/** Older versions can corrupt a write-ahead log that two processes share. */
const OLDEST_SAFE_SQLITE = "3.51.3";
const BUSY_TIMEOUT_MS = 10_000;
const CACHED_STATEMENTS = 200;

/** Holds the index that a search of 100,000 requests reads. A smaller database takes only what it needs. */
const CACHE_KILOBYTES = 32_000;

export function sqlitePath(dataDir: string): string {
  return join(dataDir, "gopuram.sqlite");
}

function openHandle(path: string): Handle {
  const require = createRequire(import.meta.url);
  const builtIn = process.versions.sqlite ?? "0";
  if (builtIn.localeCompare(OLDEST_SAFE_SQLITE, "en", { numeric: true }) >= 0) {
    const { DatabaseSync } = require("node:sqlite") as { DatabaseSync: HandleClass };
    return new DatabaseSync(path);
  }
  let BetterSqlite: HandleClass;
  try {
    BetterSqlite = require("better-sqlite3") as HandleClass;
    // Its compiled part loads only when a database is opened.
    new BetterSqlite(":memory:").close();
  } catch {
    throw new PlainError(
      'This version of Node has no usable SQLite and better-sqlite3 did not install: use the current Node LTS, or install python3, make and a C++ compiler and run "npm install" again.',
    );
  }
  return new BetterSqlite(path);
}

function forKysely(handle: Handle): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({
    max: CACHED_STATEMENTS,
    memoMethod(sql) {
      const statement = handle.prepare(sql);
      return {
        reader: statement.reader ?? statement.columns().length > 0,
        // Node's rows have no prototype, which the router can't send to the browser as they are.
        all: (parameters) => statement.all(...parameters).map((row) => ({ ...(row as object) })),
        iterate: (parameters) => statement.iterate(...parameters),
        run: (parameters) => statement.run(...parameters),
      };
    },
  });
  return { prepare: (sql) => statements.memo(sql), close: () => handle.close() };
}

class WritingDriver extends SqliteDriver {
  /** A plain `begin` fails without waiting when another process writes between its read and its write. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  /** On a full disk SQLite has rolled back already, and its complaint would hide the real error. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch((error: Error) => {
      if (!error.message.includes("no transaction is active")) throw error;
    });
  }
}

export function connectSqlite(path: string): Database {
  const handle = openHandle(path);
  handle.exec(`
    pragma busy_timeout = ${BUSY_TIMEOUT_MS};
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma foreign_keys = on;
    pragma secure_delete = fast;
    pragma cache_size = -${CACHE_KILOBYTES};
  `);
  const settings = { database: forKysely(handle) };
  const dialect = new SqliteDialect(settings);
  dialect.createDriver = () => new WritingDriver(settings);
  return new Kysely<Tables>({ dialect });
}
