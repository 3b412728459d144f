// Every occurrence is written out, in UTC, so that a calendar app has no rule or time zone to misread.
import type { ICalEventData, ICalEventStatus } from "ical-generator";
import { LAST_DATE } from "~/features/almanac/place";
import { readTemple } from "~/features/settings/settings.server";
import { postalAddress } from "~/features/settings/temple";
import { addDays, dateIn, daysBetween, HOUR_MS } from "~/platform/dates";
import type { Platform } from "~/platform/platform";
import { entriesBetween, entriesOfEvents, eventsAround } from "./calendar.server";
import { byStart, PROVISIONAL_NOTE, summaryOf, type Entry } from "./entry";
import { readCalendar } from "./festival-days.server";
import { repeats } from "./occurrences.server";

type Needs = Pick<Platform, "db" | "clock" | "config">;

const DAYS_BACK = 92;
const DAYS_AHEAD = 731;
const MAX_ENTRIES = 3000;
const REFRESH_SECONDS = (6 * HOUR_MS) / 1000;

const STATUSES = { confirmed: "CONFIRMED", provisional: "TENTATIVE", cancelled: "CANCELLED" };

// Some calendar apps show no status, so the title says it too.
const TITLE_NOTES = { confirmed: "", provisional: " (provisional)", cancelled: " (canceled)" };

/** The format has no way to write a control character other than the line break. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, " ");

/** The end of every UID, by which an import knows the site's own entries. */
export function uidSuffix({ config }: Pick<Platform, "config">): string {
  return `@${new URL(config.siteUrl).hostname}`;
}

function timeOf({ instants, start_date, end_date }: Entry): Pick<ICalEventData, "start" | "end" | "allDay"> {
  if (instants)
    return { start: new Date(instants.start), end: instants.end === null ? null : new Date(instants.end) };
  // The format's end date is the first day after the event.
  return { allDay: true, start: new Date(start_date), end: new Date(addDays(end_date, 1)) };
}

/** An iCalendar file. With `asFeed` it has a name, which would make an app open a single event as a new calendar. */
async function writeCalendar(platform: Needs, entries: Entry[], asFeed: boolean): Promise<string> {
  const { ICalCalendar } = await import("ical-generator");
  const temple = await readTemple(platform);
  const today = new Date(dateIn(platform.clock.now(), "UTC"));

  const calendar = new ICalCalendar({ prodId: "//Gopuram//Temple Calendar//EN" });
  // The library escapes an event's texts but not the calendar's name.
  if (asFeed) calendar.name(printable(temple.name).replace(/[\\;,\n]/g, " ")).ttl(REFRESH_SECONDS);
  for (const entry of entries) {
    const url = platform.config.siteUrl + entry.path;
    const about = entry.status === "provisional" ? PROVISIONAL_NOTE : summaryOf(entry.description);
    calendar.createEvent({
      ...timeOf(entry),
      id: entry.key + uidSuffix(platform),
      sequence: entry.revision,
      stamp: entry.updatedAt ? new Date(entry.updatedAt) : today,
      status: STATUSES[entry.status] as ICalEventStatus,
      summary: printable(entry.title) + TITLE_NOTES[entry.status],
      description: printable(`${about}\n\n${url}`.trim()),
      location: entry.kind === "program" ? printable(entry.location || postalAddress(temple)) : null,
      url,
    });
  }
  return `${calendar.toString()}\r\n`;
}

export function entryFile(platform: Needs, entry: Entry): Promise<string> {
  return writeCalendar(platform, [entry], false);
}

export async function calendarFeed(platform: Needs): Promise<string> {
  const calendar = await readCalendar(platform);
  const today = dateIn(platform.clock.now(), calendar.place.timeZone);
  const horizon = addDays(today, DAYS_AHEAD);
  const near = await entriesBetween(platform, addDays(today, -DAYS_BACK), horizon);

  // Only what repeats has to stop at the horizon.
  const singleEvents = (await eventsAround(platform, horizon, LAST_DATE)).filter((event) => !repeats(event));
  const far = (await entriesOfEvents(platform, calendar, singleEvents, horizon, LAST_DATE)).filter(
    (entry) => entry.start_date > horizon,
  );

  const distance = (entry: Entry): number => Math.abs(daysBetween(today, entry.start_date));
  const nearest = [...near, ...far].sort((a, b) => distance(a) - distance(b)).slice(0, MAX_ENTRIES);
  return writeCalendar(platform, nearest.sort(byStart), true);
}

export function calendarResponse(text: string, fileName?: string): Response {
  const headers = new Headers({ "Content-Type": "text/calendar; charset=utf-8" });
  if (fileName) headers.set("Content-Disposition", `attachment; filename="${fileName}"`);
  return new Response(text, { headers });
}
