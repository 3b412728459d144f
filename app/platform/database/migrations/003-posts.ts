import { randomUUID } from "node:crypto";
import { sql, type ColumnDefinitionBuilder } from "kysely";
import { isSqlite } from "~/platform/database/dialect.server";
import type { Schema } from "~/platform/database/migration";

export const privateTables = ["post_revisions", "post_autosaves", "post_previews", "post_pictures"];

const STARTER_CATEGORIES = [
  "Festivals",
  "Rituals",
  "Sacred Stories",
  "Teachings",
  "Temple Life",
  "Temple News",
];

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const ofPost = (column: ColumnDefinitionBuilder) =>
  column.notNull().references("blog_posts.id").onDelete("cascade");

async function createIndex(db: Schema, table: string, name: string, columns: string[]): Promise<void> {
  await db.schema.createIndex(`${table}_${name}`).on(table).columns(columns).execute();
}

async function createPosts(db: Schema): Promise<void> {
  await db.schema
    .createTable("blog_posts")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("status", "text", required)
    .addColumn("published_at", "text", required)
    .addColumn("category", "text", required)
    .addColumn("search_text", "text", required)
    .addColumn("slug", "text")
    .addColumn("title", "text", required)
    .addColumn("excerpt", "text", required)
    .addColumn("author", "text", required)
    .addColumn("read_time", "integer", required)
    .addColumn("featured_image", "text", required)
    .addColumn("additional_images", "text", required)
    .addColumn("is_featured", "integer", required)
    .addColumn("was_public", "integer", required)
    .addColumn("status_before_trash", "text")
    .addColumn("version", "integer", required)
    .addColumn("saved_by", "text", required)
    .addColumn("created_at", "text", required)
    .addColumn("updated_at", "text")
    // Last, so that SQLite reaches every other column without reading through it.
    .addColumn("content", "text", required)
    .execute();

  await db.schema
    .createIndex("blog_posts_unique_slug")
    .on("blog_posts")
    .column("slug")
    .unique()
    .where(sql.ref("status"), "<>", "trash")
    .execute();
  await createIndex(db, "blog_posts", "by_slug", ["slug"]);
  // These spare a search SQLite's wide rows. PostgreSQL keeps content apart, and limits an index entry's size.
  const searched = isSqlite(db) ? ["category", "search_text"] : [];
  await createIndex(db, "blog_posts", "by_date", ["published_at", "id", "status", ...searched]);
  await createIndex(db, "blog_posts", "by_status", ["status", "published_at", "id", ...searched]);
  await createIndex(db, "blog_posts", "by_category", ["category", "status", "published_at", "id"]);
  await createIndex(db, "blog_posts", "featured", ["is_featured", "status", "published_at", "id"]);

  await db.schema
    .createTable("post_redirects")
    .addColumn("path", "text", (column) => column.primaryKey())
    .addColumn("post_id", "text", ofPost)
    .execute();
  await createIndex(db, "post_redirects", "by_post", ["post_id"]);

  await db.schema
    .createTable("post_pictures")
    .addColumn("post_id", "text", ofPost)
    .addColumn("url", "text", required)
    .addPrimaryKeyConstraint("post_pictures_key", ["post_id", "url"])
    .execute();
  await createIndex(db, "post_pictures", "by_url", ["url"]);
}

/** Autosaves and previews name their post without a foreign key: a new post has them before it has a row. */
async function createWorkInProgress(db: Schema): Promise<void> {
  await db.schema
    .createTable("post_revisions")
    .addColumn("post_id", "text", ofPost)
    .addColumn("version", "integer", required)
    .addColumn("saved_by", "text", required)
    .addColumn("saved_at", "text", required)
    .addColumn("fields", "text", required)
    .addPrimaryKeyConstraint("post_revisions_key", ["post_id", "version"])
    .execute();

  await db.schema
    .createTable("post_autosaves")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("post_id", "text", required)
    .addColumn("account_id", "text", (column) =>
      column.notNull().references("accounts.id").onDelete("cascade"),
    )
    .addColumn("base_version", "integer", required)
    .addColumn("saved_at", "text", required)
    .addColumn("fields", "text", required)
    .execute();

  await db.schema
    .createTable("post_previews")
    .addColumn("post_id", "text", (column) => column.primaryKey())
    .addColumn("token", "text", (column) => column.notNull().unique())
    .addColumn("expires_at", "text", required)
    .addColumn("fields", "text")
    .execute();
}

export async function up(db: Schema): Promise<void> {
  await db.schema
    .createTable("blog_categories")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", required)
    .addColumn("search_text", "text", (column) => column.notNull().unique())
    .execute();
  await db
    .insertInto("blog_categories")
    .values(STARTER_CATEGORIES.map((name) => ({ id: randomUUID(), name, search_text: name.toLowerCase() })))
    .execute();

  await createPosts(db);
  await createWorkInProgress(db);
}
