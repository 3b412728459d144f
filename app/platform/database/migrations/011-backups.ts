import type { Schema } from "~/platform/database/migration";

export const privateTables = ["backup_events"];

export async function up(db: Schema): Promise<void> {
  await db.schema
    .createTable("backup_events")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("happened_at", "text", (column) => column.notNull())
    .addColumn("problem", "text")
    .execute();
}
