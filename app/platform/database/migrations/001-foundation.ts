import type { Schema } from "~/platform/database/migration";

export const privateTables = [
  "migrations",
  "content_version",
  "jobs",
  "rate_limits",
  "accounts",
  "sign_ins",
  "password_links",
];

export async function up(db: Schema): Promise<void> {
  await db.schema
    .createTable("content_version")
    .addColumn("version", "bigint", (column) => column.notNull())
    .execute();
  await db.insertInto("content_version").values({ version: 1 }).execute();

  await db.schema
    .createTable("jobs")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("run_at", "text", (column) => column.notNull())
    .addColumn("locked_until", "text")
    .execute();

  await db.schema
    .createTable("rate_limits")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("count", "integer", (column) => column.notNull())
    .addColumn("resets_at", "text", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("settings")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("value", "text", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("accounts")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("email", "text", (column) => column.unique())
    .addColumn("roles", "text", (column) => column.notNull())
    .addColumn("password_hash", "text")
    .addColumn("created_at", "text", (column) => column.notNull())
    .execute();

  for (const table of ["sign_ins", "password_links"]) {
    await db.schema
      .createTable(table)
      .addColumn("token_hash", "text", (column) => column.primaryKey())
      .addColumn("account_id", "text", (column) =>
        column.notNull().references("accounts.id").onDelete("cascade"),
      )
      .addColumn("expires_at", "text", (column) => column.notNull())
      .execute();
  }
}
