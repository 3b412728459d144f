import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addEvent, programs, starts } from "#tests/events";
import { testPlatform } from "#tests/platform";
import { lacksReferenceFiles, referenceFile } from "#tests/reference-files";
import { eventValues } from "~/features/events/event-input";
import { findEvent, updateEvent } from "~/features/events/events.server";
import { calendarFeed } from "~/features/events/feed.server";
import { writeSetting } from "~/features/settings/settings.server";
import { templeSetting } from "~/features/settings/temple";
import { confirmImport, previewImport } from "./import.server";
import { readIcs } from "./read-ics.server";

const calendar = (...events) =>
  [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    ...events.flatMap((lines) => ["BEGIN:VEVENT", ...lines, "END:VEVENT"]),
    "END:VCALENDAR",
    "",
  ].join("\r\n");

const START = "DTSTART;TZID=America/Chicago:20270507T190000";
const bhajans = (...lines) => ["UID:bhajans", "SUMMARY:Bhajans", ...lines];

const SERIES = calendar(
  bhajans(
    START,
    "DURATION:PT90M",
    "RRULE:FREQ=WEEKLY;COUNT=4",
    "EXDATE:20270515T000000Z",
    "LOCATION:Salón\\, north",
  ),
  [
    "UID:bhajans",
    "SUMMARY:Bhajans by the children",
    "RECURRENCE-ID;TZID=America/Chicago:20270521T190000",
    "DTSTART:20270522T150000Z",
  ],
  ["UID:utsavam", "SUMMARY:Utsavam", "DTSTART;VALUE=DATE:20270510", "DTEND;VALUE=DATE:20270513"],
);

const preview = (platform, content) => previewImport(platform, new File([content], "temple.ics"));
const read = (content) => readIcs(Buffer.from(content), "America/Chicago");

async function bringIn(platform, content) {
  const { uploadId } = await preview(platform, content);
  return (await confirmImport(platform, uploadId)).report;
}

test("a series comes in with its skipped and moved dates, after a preview that changes nothing", async () => {
  const platform = await testPlatform();
  expect((await preview(platform, SERIES)).report).toMatchObject({
    added: 2,
    repeating: 1,
    skippedDates: 1,
    movedDates: 1,
  });
  expect(await programs(platform, "2027-05-01", "2027-12-31")).toEqual([]);

  await bringIn(platform, SERIES);

  expect(await programs(platform, "2027-05-01", "2027-12-31")).toMatchObject([
    {
      title: "Bhajans",
      start_date: "2027-05-07",
      start_time: "19:00",
      end_time: "20:30",
      location: "Salón, north",
    },
    { title: "Utsavam", start_date: "2027-05-10", end_date: "2027-05-12", start_time: "" },
    { title: "Bhajans by the children", start_date: "2027-05-22", start_time: "10:00" },
    { title: "Bhajans", start_date: "2027-05-28" },
  ]);
});

test("importing again, twice at once, or the site's own feed adds nothing", async () => {
  const platform = await testPlatform();
  await addEvent(platform);
  const reports = await Promise.all([bringIn(platform, SERIES), bringIn(platform, SERIES)]);

  expect(reports[0].added + reports[1].added).toBe(2);
  expect(await bringIn(platform, SERIES)).toMatchObject({ added: 0, alreadyHere: 2 });
  expect(await bringIn(platform, await calendarFeed(platform))).toMatchObject({ added: 0, leftOut: [] });
});

test("an event keeps its own zone, and a rule that the form cannot show, when it is saved again", async () => {
  const platform = await testPlatform();
  await bringIn(
    platform,
    calendar(
      bhajans(
        "DTSTART;TZID=India Standard Time:20270226T060000",
        "RRULE:FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
      ),
    ),
  );
  const event = await findEvent(
    platform,
    "id",
    (await programs(platform, "2027-02-01", "2027-02-28"))[0].series,
  );

  await updateEvent(platform, event.id, eventValues(event));

  expect(await starts(platform, "2027-02-01", "2027-03-31")).toEqual([
    "2027-02-25 18:30",
    "2027-03-30 19:30",
  ]);
});

test.for([
  ["an end before the hour of the last day", ["RRULE:FREQ=DAILY;UNTIL=20270509T230000Z"], ["05-07", "05-08"]],
  ["a first date off the rule", ["RRULE:FREQ=WEEKLY;BYDAY=SU;COUNT=2"], ["05-07", "05-09"]],
  [
    "extra dates",
    ["RDATE;TZID=America/Chicago:20270601T190000,20270701T190000"],
    ["05-07", "06-01", "07-01"],
  ],
  ["a rule that never comes true", ["RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30"], ["05-07"]],
])("%s", async ([, lines, dates]) => {
  const platform = await testPlatform();
  await bringIn(platform, calendar(bhajans(START, ...lines)));

  expect(await starts(platform, "2027-01-01", "2029-12-31")).toEqual(
    dates.map((date) => `2027-${date} 19:00`),
  );
});

test("a formatted description becomes text, with its links", async () => {
  const { events } = await read(
    calendar(
      bhajans(START, 'DESCRIPTION:<b>Sing</b> &amp\\; pray<br><a href="https://example.org/songs">Songs</a>'),
    ),
  );

  expect(events[0].input.description).toBe("Sing & pray\nSongs (https://example.org/songs)");
});

test.for([
  [["DTSTART:20270230T190000"], "impossible"],
  [[], "no start date"],
  [[START, "DTEND;TZID=America/Chicago:20270507T180000"], "ends before it starts"],
  [["DTSTART;TZID=Mars/Olympus:20270507T190000"], "“Mars/Olympus”, is not known"],
  [[START, "RRULE:FREQ=SECONDLY"], "once a day at most"],
  [[START, "RRULE:FREQ=DAILY;BYHOUR=6,18"], "once a day at most"],
  [[START, "RRULE:FREQ=DAILY;COUNT=999999999"], "more than 1,000 times"],
  [[START, "RRULE:FREQ=DAILY;INTERVAL=0"], "cannot be read"],
  [[START, "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=5"], "cannot be read"],
  [[START, "DURATION:P99999999D"], "more than 366 days"],
  [[START, "CLASS:PRIVATE"], "private"],
  [[START, "STATUS:CANCELLED"], "canceled"],
  [[START, "a line with no colon"], "damaged"],
])("%j is left out with its reason, and the other events come in", async ([lines, reason]) => {
  const { events, leftOut } = await read(calendar(bhajans(...lines), ["UID:good", START]));

  expect(leftOut).toEqual([{ subject: "Bhajans", reason: expect.stringContaining(reason) }]);
  expect(events.map((event) => event.uid)).toEqual(["good"]);
});

test.for([
  ["a spreadsheet", "Title,Date\nBhajans,5/7/2027", "not a calendar"],
  ["a zip", "PK\u0003\u0004", "zip file"],
  ["half a file", SERIES.slice(0, 300), "cut off"],
  ["an empty calendar", calendar(), "no events"],
  ["too many events", calendar(...Array(5001).fill([])), "more than 5,000"],
  ["too many bytes", new Uint8Array(5 * 1024 * 1024 + 1), "too large"],
])("%s is refused", async ([, content, words]) => {
  expect((await preview(await testPlatform(), content)).errors).toEqual({
    file: [expect.stringContaining(words)],
  });
});

test("a file reads the same however it was saved", async () => {
  const clean = await read(SERIES);
  const split = Buffer.from(SERIES).toString("latin1").replace("\xc3", "\xc3\r\n ");
  const saved = [
    SERIES.replaceAll("\r\n", "\n"),
    SERIES.replaceAll("\r\n", "\r"),
    SERIES.replaceAll("\r\n", " \r\n\r\n"),
    SERIES.replace(/^[A-Z-]+/gm, (name) => name.toLowerCase()),
    SERIES.replaceAll(";VALUE=DATE", ""),
    `\ufeff${SERIES}`,
    Buffer.from(`\ufeff${SERIES}`, "utf16le"),
    Buffer.from(SERIES, "latin1"),
    Buffer.from(split, "latin1"),
  ];

  for (const content of saved) expect(await read(content)).toEqual(clean);
});

test("a damaged file gives a message or sound events, never a crash", async () => {
  const damage = fc.tuple(
    fc.nat(SERIES.length),
    fc.nat(12),
    fc.oneof(fc.string(), fc.constantFrom("\r\n", ";", ":", "9", "0000")),
  );
  await fc.assert(
    fc.asyncProperty(damage, async ([at, length, insertion]) => {
      const result = await read(SERIES.slice(0, at) + insertion + SERIES.slice(at + length));
      return result.ok
        ? result.events.every(({ input }) => input.start_date <= input.end_date)
        : result.errors.file.length === 1;
    }),
    { seed: 108, numRuns: 500 },
  );
});

describe.skipIf(lacksReferenceFiles)("Google Calendar's exports", () => {
  const sample = (name) => readFileSync(referenceFile(`samples/calendars/${name}.ics`));

  test("weekly events across a change of the clocks", async () => {
    const platform = await testPlatform();
    expect(await bringIn(platform, sample("google-weekly-chicago"))).toMatchObject({
      added: 13,
      repeating: 12,
      skippedDates: 14,
    });

    expect(await programs(platform, "2020-11-01", "2020-11-30")).toHaveLength(40);
    expect(await programs(platform, "2020-11-26", "2020-11-27")).toEqual([]);
    const mondays = [
      ...(await programs(platform, "2020-10-26", "2020-10-26")),
      ...(await programs(platform, "2020-11-02", "2020-11-02")),
    ];
    expect(mondays.map((entry) => new Date(entry.instants.start).toISOString())).toEqual([
      "2020-10-26T15:15:00.000Z",
      "2020-11-02T16:15:00.000Z",
    ]);
    const september = (await programs(platform, "2020-09-01", "2020-09-30")).filter(
      (entry) => entry.title === "Event#1",
    );
    expect(september.map((entry) => entry.start_date.slice(8))).toEqual(["15", "17", "18", "21", "22"]);
  });

  test("moved dates, timed and all day", async () => {
    const platform = await testPlatform();
    await writeSetting(platform, templeSetting, { timeZone: "Australia/Sydney" });
    await bringIn(platform, sample("google-moved-sydney"));

    expect(await starts(platform, "2023-08-01", "2023-09-30")).toEqual([
      "2023-08-08 14:00",
      "2023-08-10",
      "2023-08-14 14:00",
      "2023-08-16",
      "2023-08-22 14:00",
      "2023-08-24",
    ]);
  });
});
