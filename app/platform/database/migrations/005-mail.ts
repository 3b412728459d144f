import type { Schema } from "~/platform/database/migration";

export const privateTables = ["outbox"];

export async function up(db: Schema): Promise<void> {
  await db.schema
    .createTable("outbox")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("recipient", "text", (column) => column.notNull())
    .addColumn("reply_to", "text")
    .addColumn("subject", "text", (column) => column.notNull())
    .addColumn("about", "text")
    .addColumn("priority", "integer", (column) => column.notNull())
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("attempts", "integer", (column) => column.notNull())
    .addColumn("problem", "text")
    .addColumn("server_answer", "text")
    .addColumn("created_at", "text", (column) => column.notNull())
    .addColumn("next_attempt_at", "text", (column) => column.notNull())
    .addColumn("expires_at", "text")
    .addColumn("finished_at", "text")
    .addColumn("search_text", "text", (column) => column.notNull())
    .addColumn("content", "text")
    .execute();

  const index = (name: string, columns: string[]) =>
    db.schema.createIndex(`outbox_${name}`).on("outbox").columns(columns).execute();
  await index("next", ["state", "priority", "next_attempt_at"]);
  await index("newest", ["state", "created_at"]);
  await index("about", ["about"]);
  await index("recipient", ["recipient"]);
}
