import type { Kysely } from "kysely";

/** A migration sees no table types: they describe today's schema, and it must stay as it was released. */
export type Schema = Kysely<Record<string, Record<string, unknown>>>;

/** The exports of a file in migrations/. */
export type Migration = {
  up(db: Schema): Promise<void>;
  /** The tables it creates that no cached page shows, so that writing to them keeps the page cache. */
  privateTables?: string[];
};
