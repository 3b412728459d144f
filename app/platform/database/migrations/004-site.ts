import type { Schema } from "~/platform/database/migration";

export async function up(db: Schema): Promise<void> {
  await db.schema
    .createTable("services")
    .addColumn("path", "text", (column) => column.primaryKey())
    .addColumn("content", "text", (column) => column.notNull())
    .addColumn("created_at", "text", (column) => column.notNull())
    .addColumn("updated_at", "text", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("special_hours")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("schedule", "text", (column) => column.notNull())
    .addColumn("first_date", "text", (column) => column.notNull())
    .addColumn("last_date", "text", (column) => column.notNull())
    .addColumn("reason", "text", (column) => column.notNull())
    .addColumn("intervals", "text", (column) => column.notNull())
    .addUniqueConstraint("special_hours_dates", ["schedule", "first_date", "last_date"])
    .execute();
}
