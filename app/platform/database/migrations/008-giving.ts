import type { ColumnDefinitionBuilder } from "kysely";
import type { Schema } from "~/platform/database/migration";

// Public pages show purposes, and the sum of the gifts toward a goal.
export const privateTables = ["pledges", "donors", "gift_refunds", "gift_history", "receipts"];

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.primaryKey();
const unique = (column: ColumnDefinitionBuilder) => column.unique();

// prettier-ignore
const STARTER_PURPOSES = [
  ["general-temple-fund", "General Temple Fund", "general-fund", "donate", "Keeps the doors open and the lamps lit, and goes wherever the need is greatest."],
  ["building-maintenance", "Building Maintenance", "maintenance", "donate", "Cleaning, repairs and upkeep of the shrines, the hall and the kitchen."],
  ["educational-programs", "Educational Programs", "education", "donate", "Classes in scripture, Sanskrit, music and dance for children and adults."],
  ["community-outreach", "Community Outreach", "outreach", "donate", "Food drives, visits to our elders and help for neighbors in hard times."],
  ["green-temple-initiative", "Green Temple Initiative", "green", "donate", "Tulasi and flower gardens, composted offerings and less waste at every meal."],
  ["sponsor-a-festival", "Sponsor a Festival", "festival", "donate", "Flowers, music and prasad for everyone who comes on a festival day."],
  ["deity-offerings", "Deity Offerings", "deity-offerings", "home", "Flowers, silks, lamp oil and food for each day’s worship."],
  ["temple-development", "Temple Development", "temple-development", "home", "Help raise the new temple, now under construction."],
  ["community-programs", "Community Programs", "community", "home", "Shared meals, children’s classes and care for our elders."],
  ["patron-membership", "Patron Membership", "patron", "home", "Stand by the temple all year with a regular gift."],
];

async function createPurposes(db: Schema): Promise<void> {
  await db.schema
    .createTable("gift_purposes")
    .addColumn("slug", "text", key)
    .addColumn("name", "text", required)
    .addColumn("description", "text", required)
    .addColumn("icon", "text", required)
    .addColumn("shown_on", "text", required)
    .addColumn("goal_minor", "integer")
    .addColumn("goal_currency", "text")
    .addColumn("position", "integer", required)
    .execute();
  const rows = STARTER_PURPOSES.map(([slug, name, icon, shown_on, description], position) => {
    return { slug, name, icon, shown_on, description, position };
  });
  await db.insertInto("gift_purposes").values(rows).execute();
}

async function createDonors(db: Schema): Promise<void> {
  await db.schema
    .createTable("donors")
    .addColumn("id", "text", key)
    .addColumn("name", "text", required)
    .addColumn("email", "text", required)
    .addColumn("phone", "text", required)
    .addColumn("address", "text", required)
    .addColumn("name_key", "text", required)
    .addColumn("search_text", "text", required)
    .addColumn("merged_into", "text")
    .addColumn("kept_apart", "integer", required)
    .execute();
  await db.schema.createIndex("donors_by_name").on("donors").columns(["name_key", "id"]).execute();
  await db.schema.createIndex("donors_by_email").on("donors").column("email").execute();
}

async function createLedger(db: Schema): Promise<void> {
  await db.schema
    .createTable("gifts")
    .addColumn("id", "text", key)
    .addColumn("position", "integer", (column) => column.notNull().unique())
    .addColumn("received_on", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("method", "text", required)
    .addColumn("donor_id", "text", (column) => column.references("donors.id"))
    .addColumn("purpose", "text", (column) => column.references("gift_purposes.slug"))
    .addColumn("amount_minor", "integer", required)
    .addColumn("currency", "text", required)
    .addColumn("fee_minor", "integer", required)
    .addColumn("refunded_minor", "integer", required)
    .addColumn("benefit_minor", "integer", required)
    .addColumn("benefit", "text", required)
    .addColumn("description", "text", required)
    .addColumn("dedication", "text", required)
    .addColumn("employee_name", "text", required)
    .addColumn("employee_email", "text", required)
    .addColumn("payment_reference", "text", required)
    .addColumn("reference", "text", required)
    .addColumn("note", "text", required)
    .addColumn("state", "text", required)
    .addColumn("void_reason", "text", required)
    .addColumn("receipt_state", "text", required)
    .addColumn("entered_by", "text", required)
    .addColumn("entered_at", "text", required)
    .addColumn("revision", "integer", required)
    .addColumn("source_id", "text", unique)
    .addColumn("first_entered", "text", required)
    .addColumn("search_text", "text", required)
    .execute();
  // The ledger's order and all that it is filtered by, so that a search reads this index alone.
  await db.schema
    .createIndex("gifts_in_order")
    .on("gifts")
    .columns(["received_on", "position", "kind", "purpose", "state", "receipt_state", "search_text"])
    .execute();
  await db.schema.createIndex("gifts_by_donor").on("gifts").column("donor_id").execute();
  // The currency comes first, so that a search within one purpose keeps to the index above.
  await db.schema
    .createIndex("gifts_toward_goals")
    .on("gifts")
    .columns(["currency", "purpose", "state", "kind", "amount_minor", "refunded_minor"])
    .execute();

  await db.schema
    .createTable("gift_refunds")
    .addColumn("id", "text", key)
    .addColumn("gift_id", "text", (column) => column.notNull().references("gifts.id"))
    .addColumn("refunded_on", "text", required)
    .addColumn("amount_minor", "integer", required)
    .addColumn("reason", "text", required)
    .addColumn("state", "text", required)
    .addColumn("source_id", "text", unique)
    .execute();
  await db.schema.createIndex("gift_refunds_by_gift").on("gift_refunds").column("gift_id").execute();

  await db.schema
    .createTable("gift_history")
    .addColumn("gift_id", "text", (column) => column.notNull().references("gifts.id"))
    .addColumn("revision", "integer", required)
    .addColumn("done_at", "text", required)
    .addColumn("done_by", "text", required)
    .addColumn("what", "text", required)
    .addPrimaryKeyConstraint("gift_history_key", ["gift_id", "revision"])
    .execute();
}

async function createPledges(db: Schema): Promise<void> {
  await db.schema
    .createTable("pledges")
    .addColumn("reference", "text", key)
    .addColumn("token", "text", (column) => column.notNull().unique())
    .addColumn("name", "text", required)
    .addColumn("email", "text", required)
    .addColumn("purpose", "text", (column) => column.references("gift_purposes.slug"))
    .addColumn("amount_minor", "integer", required)
    .addColumn("currency", "text", required)
    .addColumn("dedication", "text", required)
    .addColumn("state", "text", required)
    .addColumn("gift_id", "text", (column) => column.references("gifts.id"))
    .addColumn("pledged_at", "text", required)
    .addColumn("search_text", "text", required)
    .execute();
  await db.schema.createIndex("pledges_in_order").on("pledges").columns(["state", "pledged_at"]).execute();
  await db.schema.createIndex("pledges_by_email").on("pledges").column("email").execute();
}

async function createReceipts(db: Schema): Promise<void> {
  await db.schema
    .createTable("receipts")
    .addColumn("number", "integer", key)
    .addColumn("gift_id", "text", (column) => column.references("gifts.id"))
    .addColumn("statement_year", "integer")
    .addColumn("donor_id", "text", (column) => column.notNull().references("donors.id"))
    .addColumn("title", "text", required)
    .addColumn("issued_at", "text", required)
    .addColumn("issued_by", "text", required)
    .addColumn("replaced_by", "integer")
    .addColumn("mail_to", "text", required)
    .addColumn("delivery", "text", required)
    .addColumn("content", "text", required)
    .addColumn("pdf_base64", "text")
    .execute();
  for (const column of ["gift_id", "statement_year", "donor_id", "delivery"]) {
    await db.schema.createIndex(`receipts_by_${column}`).on("receipts").column(column).execute();
  }
}

export async function up(db: Schema): Promise<void> {
  await createPurposes(db);
  await createDonors(db);
  await createLedger(db);
  await createPledges(db);
  await createReceipts(db);
}
