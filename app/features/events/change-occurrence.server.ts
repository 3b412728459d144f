import { isAlmanacDate } from "~/features/almanac/place";
import { inTransaction } from "~/platform/database/transaction.server";
import type { Platform } from "~/platform/platform";
import { refusal, type Result } from "~/platform/result";
import { readTiming } from "./event-input";
import { EVENT_GONE, findEvent } from "./events.server";
import { readCalendar } from "./festival-days.server";
import { slotsBetween } from "./occurrences.server";
import type { ChangeRow, Timing } from "./schema";

type Needs = Pick<Platform, "db" | "clock">;

/** Names one occurrence. `originalDate` is where its event's pattern puts it. */
export type Target = { eventId: string; occurrence: string; originalDate: string };

const NOT_AN_OCCURRENCE = "The event no longer falls on this date. Reload the page to see its dates.";

/** Finds the occurrence, lets `write` change it, and tells subscribers' calendars that the event has changed. */
async function change(
  platform: Needs,
  target: Target,
  write: (platform: Needs, present?: ChangeRow) => Promise<unknown>,
): Promise<Result> {
  const { eventId, occurrence, originalDate } = target;
  const event = await findEvent(platform, "id", eventId);
  if (!event) return refusal(EVENT_GONE);
  if (!isAlmanacDate(originalDate)) return refusal(NOT_AN_OCCURRENCE);

  const present = event.changes.find((each) => each.occurrence === occurrence);
  const slots = await slotsBetween(platform, await readCalendar(platform), event, originalDate, originalDate);
  if (!present && !slots.some((slot) => slot.occurrence === occurrence)) return refusal(NOT_AN_OCCURRENCE);

  return inTransaction(platform, async (transaction) => {
    const touched = await transaction.db
      .updateTable("events")
      .set((row) => ({ revision: row("revision", "+", 1), updated_at: platform.clock.now().toISOString() }))
      .where("id", "=", eventId)
      .returning("id")
      .executeTakeFirst();
    if (!touched) return refusal(EVENT_GONE);
    await write(transaction, present);
    return { ok: true };
  });
}

function save(
  { db }: Needs,
  target: Target,
  columns: Pick<ChangeRow, "status"> & Partial<Timing>,
): Promise<unknown> {
  return db
    .insertInto("event_changes")
    .values({
      event_id: target.eventId,
      occurrence: target.occurrence,
      original_date: target.originalDate,
      ...columns,
    })
    .onConflict((conflict) => conflict.columns(["event_id", "occurrence"]).doUpdateSet(columns))
    .execute();
}

export async function moveOccurrence(
  platform: Needs,
  target: Target,
  values: Record<string, string>,
): Promise<Result> {
  const read = readTiming(values, true);
  if (!read.ok) return read;
  return change(platform, target, (transaction) =>
    save(transaction, target, { status: "moved", ...read.timing }),
  );
}

export function cancelOccurrence(platform: Needs, target: Target): Promise<Result> {
  return change(platform, target, (transaction) => save(transaction, target, { status: "cancelled" }));
}

/** Undoes the latest change: one that was moved and then cancelled returns to where it was moved. */
export function restoreOccurrence(platform: Needs, target: Target): Promise<Result> {
  return change(platform, target, (transaction, present) => {
    if (present?.start_date && present.status !== "moved")
      return save(transaction, target, { status: "moved" });
    return transaction.db
      .deleteFrom("event_changes")
      .where("event_id", "=", target.eventId)
      .where("occurrence", "=", target.occurrence)
      .execute();
  });
}
