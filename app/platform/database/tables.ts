import type { Kysely } from "kysely";

/** Every table's row type. The owner of a table adds it, with `declare module`, in its own schema.ts. */
export interface Tables {
  migrations: { name: string; applied_at: string };
  content_version: { version: number };
  jobs: { name: string; run_at: string; locked_until: string | null };
  rate_limits: { key: string; count: number; resets_at: string };
}

export type Database = Kysely<Tables>;

/** How both databases store a yes or no. */
export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}
