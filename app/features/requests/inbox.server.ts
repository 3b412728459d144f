import { contains, readPage, type Page } from "~/platform/database/lists.server";
import type { Platform } from "~/platform/platform";
import { isState, requestFromRow, type ServiceRequest, type State } from "./schema";

type Storage = Pick<Platform, "db">;

/** With no state, everything but spam. */
export type InboxFilter = { state?: State; topic?: string; q?: string };

/** A phone number is stored as bare digits, so that it is found however it is typed. */
function searchTerms(q: string): string[] {
  const isPhoneNumber = /^[+(]*\d[\d\s().-]{3,}$/.test(q);
  return isPhoneNumber ? [q.replace(/\D/g, "")] : q.split(/\s+/).filter(Boolean).slice(0, 6);
}

export function readFilter(url: URL, q: string): InboxFilter {
  const state = url.searchParams.get("state");
  return {
    state: isState(state) ? state : undefined,
    topic: url.searchParams.get("topic") || undefined,
    q,
  };
}

/** The ids that pass a filter, newest first. One index answers it all. */
export function matching({ db }: Storage, { state, topic, q = "" }: InboxFilter) {
  let query = db
    .selectFrom("requests")
    .select(["id", "created_at"])
    .where("state", state ? "=" : "!=", state ?? "spam")
    .orderBy("created_at", "desc")
    .orderBy("id", "desc");
  if (topic) query = query.where("topic", "=", topic);
  for (const term of searchTerms(q)) query = query.where(contains(db, "search_text", term));
  return query;
}

export async function requestsWithIds({ db }: Storage, found: { id: string }[]): Promise<ServiceRequest[]> {
  if (found.length === 0) return [];
  const ids = found.map(({ id }) => id);
  const rows = await db
    .selectFrom("requests")
    .selectAll()
    .where("id", "in", ids)
    .orderBy("created_at", "desc")
    .orderBy("id", "desc")
    .execute();
  return rows.map(requestFromRow);
}

export async function listInbox(
  platform: Storage,
  filter: InboxFilter,
  page = 1,
  size?: number,
): Promise<Page<ServiceRequest>> {
  const found = await readPage(matching(platform, filter), page, size);
  return { ...found, rows: await requestsWithIds(platform, found.rows) };
}

export async function countInState({ db }: Storage, state: State): Promise<number> {
  const { count } = await db
    .selectFrom("requests")
    .select((eb) => eb.fn.countAll().as("count"))
    .where("state", "=", state)
    .executeTakeFirstOrThrow();
  return Number(count);
}

export type Day = {
  /** Confirmed for the day, or done on it, by time and service. */
  booked: ServiceRequest[];
  /** How many wish for the day and are not yet confirmed. */
  unconfirmed: number;
};

export async function requestsOn({ db }: Storage, date: string): Promise<Day> {
  const rows = await db
    .selectFrom("requests")
    .selectAll()
    .where("state", "in", ["new", "confirmed", "done"])
    .where("date", "=", date)
    .execute();
  const order = ({ time, title, created_at }: ServiceRequest) => `${time} ${title} ${created_at}`;
  const requests = rows.map(requestFromRow);
  return {
    booked: requests.filter(({ time }) => time !== null).sort((a, b) => order(a).localeCompare(order(b))),
    unconfirmed: requests.filter(({ state }) => state === "new").length,
  };
}
