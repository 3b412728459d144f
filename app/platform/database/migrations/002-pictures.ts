import type { Schema } from "~/platform/database/migration";

export const privateTables = ["unfinished_pictures", "held_uploads"];

export async function up(db: Schema): Promise<void> {
  await db.schema
    .createTable("pictures")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("id", "text", (column) => column.notNull().unique())
    .addColumn("file_name", "text", (column) => column.notNull())
    .addColumn("fingerprint", "text", (column) => column.notNull())
    .addColumn("width", "integer", (column) => column.notNull())
    .addColumn("height", "integer", (column) => column.notNull())
    .addColumn("alt", "text", (column) => column.notNull())
    .addColumn("search_text", "text", (column) => column.notNull())
    .addColumn("created_at", "text", (column) => column.notNull())
    .execute();
  await db.schema.createIndex("pictures_by_fingerprint").on("pictures").column("fingerprint").execute();
  await db.schema.createIndex("pictures_by_date").on("pictures").columns(["created_at", "name"]).execute();

  await db.schema
    .createTable("unfinished_pictures")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("width", "integer", (column) => column.notNull())
    .addColumn("started_at", "text", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("held_uploads")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("size", "bigint", (column) => column.notNull())
    .addColumn("expires_at", "text", (column) => column.notNull())
    .execute();
}
