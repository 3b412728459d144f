import type { z } from "zod";

declare module "~/platform/database/tables" {
  interface Tables {
    settings: { key: string; value: string };
  }
}

/** A group of settings, stored as one JSON object under its key. */
export type Setting<Value> = { key: string; schema: z.ZodType<Value> };

/** Give every field a default: that is its starter value, also in what an older release stored. */
export function defineSetting<Value>(key: string, schema: z.ZodType<Value>): Setting<Value> {
  return { key, schema };
}
