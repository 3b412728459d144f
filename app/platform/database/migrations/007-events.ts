import type { Schema } from "~/platform/database/migration";

export async function up(db: Schema): Promise<void> {
  await db.schema
    .createTable("events")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("slug", "text", (column) => column.notNull().unique())
    .addColumn("title", "text", (column) => column.notNull())
    .addColumn("description", "text", (column) => column.notNull())
    .addColumn("location", "text", (column) => column.notNull())
    .addColumn("picture", "text", (column) => column.notNull())
    .addColumn("featured", "integer", (column) => column.notNull())
    .addColumn("start_date", "text", (column) => column.notNull())
    .addColumn("start_time", "text", (column) => column.notNull())
    .addColumn("end_date", "text", (column) => column.notNull())
    .addColumn("end_time", "text", (column) => column.notNull())
    .addColumn("time_zone", "text", (column) => column.notNull())
    .addColumn("repeat_rule", "text", (column) => column.notNull())
    .addColumn("repeat_festival", "text", (column) => column.notNull())
    .addColumn("repeat_until", "text", (column) => column.notNull())
    .addColumn("import_uid", "text", (column) => column.unique())
    .addColumn("search_text", "text", (column) => column.notNull())
    .addColumn("revision", "integer", (column) => column.notNull())
    .addColumn("updated_at", "text", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("event_changes")
    .addColumn("event_id", "text", (column) => column.notNull().references("events.id").onDelete("cascade"))
    .addColumn("occurrence", "text", (column) => column.notNull())
    .addColumn("original_date", "text", (column) => column.notNull())
    .addColumn("status", "text", (column) => column.notNull())
    .addColumn("start_date", "text")
    .addColumn("start_time", "text")
    .addColumn("end_date", "text")
    .addColumn("end_time", "text")
    .addColumn("title", "text")
    .addColumn("description", "text")
    .addColumn("location", "text")
    .addPrimaryKeyConstraint("event_changes_key", ["event_id", "occurrence"])
    .execute();

  await db.schema
    .createTable("festival_choices")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("festival", "text", (column) => column.notNull())
    .addColumn("status", "text", (column) => column.notNull())
    .addColumn("date", "text", (column) => column.notNull())
    .addColumn("revision", "integer", (column) => column.notNull())
    .addColumn("updated_at", "text", (column) => column.notNull())
    .execute();
}
