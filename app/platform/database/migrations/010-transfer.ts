import type { Schema } from "~/platform/database/migration";

export const privateTables = ["post_imports"];

export async function up(db: Schema): Promise<void> {
  await db.schema
    .createTable("post_imports")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("file_name", "text", (column) => column.notNull())
    .addColumn("file_id", "text", (column) => column.notNull())
    .addColumn("media_id", "text")
    .addColumn("done", "integer", (column) => column.notNull())
    .addColumn("total", "integer", (column) => column.notNull())
    .addColumn("problem", "text")
    .addColumn("created_at", "text", (column) => column.notNull())
    .addColumn("report", "text")
    .execute();
}
