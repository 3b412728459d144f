import type { Schema } from "~/platform/database/migration";

export const privateTables = ["requests", "request_notes"];

export async function up(db: Schema): Promise<void> {
  await db.schema
    .createTable("requests")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("reference", "text", (column) => column.notNull().unique())
    .addColumn("token", "text", (column) => column.notNull().unique())
    .addColumn("fingerprint", "text", (column) => column.unique())
    .addColumn("form", "text", (column) => column.notNull())
    .addColumn("topic", "text", (column) => column.notNull())
    .addColumn("title", "text", (column) => column.notNull())
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("source", "text", (column) => column.notNull())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("email", "text", (column) => column.notNull())
    .addColumn("phone", "text", (column) => column.notNull())
    .addColumn("dial_number", "text", (column) => column.notNull())
    .addColumn("answers", "text", (column) => column.notNull())
    .addColumn("fee_minor", "integer")
    .addColumn("fee_currency", "text")
    .addColumn("date", "text")
    .addColumn("time", "text")
    .addColumn("office_message", "text", (column) => column.notNull())
    .addColumn("search_text", "text", (column) => column.notNull())
    .addColumn("created_at", "text", (column) => column.notNull())
    .addColumn("updated_at", "text", (column) => column.notNull())
    .execute();

  const indexes = {
    // These two hold all that the inbox filters by, so that a search never reads the wide rows.
    requests_newest: ["created_at", "id", "state", "topic", "search_text"],
    requests_by_state: ["state", "created_at", "id", "topic", "search_text"],
    requests_by_day: ["state", "date"],
    requests_by_email: ["email"],
    requests_by_dial_number: ["dial_number"],
  };
  for (const [name, columns] of Object.entries(indexes)) {
    await db.schema.createIndex(name).on("requests").columns(columns).execute();
  }

  await db.schema
    .createTable("request_notes")
    .addColumn("request_id", "text", (column) =>
      column.notNull().references("requests.id").onDelete("cascade"),
    )
    .addColumn("number", "integer", (column) => column.notNull())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("author", "text", (column) => column.notNull())
    .addColumn("text", "text", (column) => column.notNull())
    .addColumn("created_at", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("request_notes_order", ["request_id", "number"])
    .execute();
}
