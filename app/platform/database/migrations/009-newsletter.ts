import type { Schema } from "~/platform/database/migration";

export const privateTables = ["subscribers", "erased_subscribers", "newsletters", "newsletter_deliveries"];

export async function up(db: Schema): Promise<void> {
  await db.schema
    .createTable("subscribers")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("email", "text", (column) => column.notNull().unique())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("source", "text", (column) => column.notNull())
    .addColumn("remark", "text")
    .addColumn("confirm_token_hash", "text", (column) => column.unique())
    .addColumn("confirm_until", "text")
    .addColumn("unsubscribe_token", "text", (column) => column.notNull().unique())
    .addColumn("confirmed_at", "text")
    .addColumn("changed_at", "text", (column) => column.notNull())
    .addColumn("search_text", "text", (column) => column.notNull())
    .execute();
  await db.schema
    .createIndex("subscribers_newest")
    .on("subscribers")
    .columns(["state", "changed_at", "email"])
    .execute();

  await db.schema
    .createTable("erased_subscribers")
    .addColumn("email_hash", "text", (column) => column.primaryKey())
    .execute();

  await db.schema
    .createTable("newsletters")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("subject", "text", (column) => column.notNull())
    .addColumn("introduction", "text", (column) => column.notNull())
    .addColumn("post_id", "text")
    .addColumn("event_days", "integer")
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("tested_hash", "text")
    .addColumn("failures_in_a_row", "integer", (column) => column.notNull())
    .addColumn("trouble", "text")
    .addColumn("sent_by", "text")
    .addColumn("created_at", "text", (column) => column.notNull())
    .addColumn("started_at", "text")
    .addColumn("last_batch_at", "text")
    .addColumn("letter", "text")
    .execute();

  await db.schema
    .createTable("newsletter_deliveries")
    .addColumn("newsletter_id", "text", (column) =>
      column.notNull().references("newsletters.id").onDelete("cascade"),
    )
    .addColumn("subscriber_id", "text", (column) => column.notNull())
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("tries", "integer", (column) => column.notNull())
    .addColumn("mail_id", "text")
    .addPrimaryKeyConstraint("newsletter_deliveries_key", ["newsletter_id", "subscriber_id"])
    .execute();
  await db.schema
    .createIndex("newsletter_deliveries_next")
    .on("newsletter_deliveries")
    .columns(["state", "newsletter_id", "tries"])
    .execute();
}
