import { inTransaction } from "~/platform/database/transaction.server";
import { eraseMail } from "~/platform/mail/outbox.server";
import type { Platform } from "~/platform/platform";
import { mailCause } from "./mails.server";
import type { RequestRow, ServiceRequest } from "./schema";

type Storage = Pick<Platform, "db">;

export type Listed = Pick<
  RequestRow,
  "id" | "reference" | "name" | "title" | "state" | "email" | "created_at"
>;

/** All that came with the same email or phone number, this one included, newest first. */
export function fromSamePerson(
  { db }: Storage,
  { id, email, phone, dial_number }: ServiceRequest,
): Promise<Listed[]> {
  return db
    .selectFrom("requests")
    .select(["id", "reference", "name", "title", "state", "email", "created_at"])
    .where((eb) =>
      eb.or([
        eb("id", "=", id),
        ...(email ? [eb("email", "=", email)] : []),
        ...(dial_number ? [eb("dial_number", "=", dial_number)] : []),
        ...(phone && !dial_number ? [eb("dial_number", "=", "").and("phone", "=", phone)] : []),
      ]),
    )
    .orderBy("created_at", "desc")
    .execute();
}

/** Deletes one request or message, with its notes and its mails. */
export function eraseRequest(platform: Storage, id: string): Promise<void> {
  return inTransaction(platform, async (transaction) => {
    await transaction.db.deleteFrom("requests").where("id", "=", id).execute();
    await eraseMail(transaction, { about: [mailCause(id)] });
  });
}

/** Deletes all that a person sent, and every mail to them that the outbox holds. Answers their emails. */
export function erasePerson(platform: Storage, request: ServiceRequest): Promise<string[]> {
  return inTransaction(platform, async (transaction) => {
    const theirs = await fromSamePerson(transaction, request);
    const emails = [...new Set(theirs.map(({ email }) => email))].filter(Boolean);
    for (const { id } of theirs) await eraseRequest(transaction, id);
    for (const address of emails) await eraseMail(transaction, { address });
    return emails;
  });
}

/** Deletes the spam that came up to a moment, so that nothing goes which the office hasn't had before it. */
export async function emptySpam({ db }: Storage, upTo: string): Promise<void> {
  await db.deleteFrom("requests").where("state", "=", "spam").where("created_at", "<=", upTo).execute();
}
