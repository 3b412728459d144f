// Holds the almanac to published values. docs/almanac.md reports the worst errors that these comparisons find.
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { lacksReferenceFiles, referenceFile } from "#tests/reference-files";
import { almanacDay } from "./day";
import { festivalsBetween } from "./festivals";
import { endOf, TITHI } from "./sky";

const LIMBS = ["tithi", "nakshatra", "yoga", "karana"];
const EIGHTHS = { rahu: "rahuKalam", yamagandam: "yamagandam", gulika: "gulika" };

const rowsOf = (name) => parse(readFileSync(referenceFile(`almanac/${name}.csv`)), { columns: true });
const placeOf = (row) => ({ latitude: +row.latitude, longitude: +row.longitude, timeZone: row.timezone });
const secondsOff = (instant, published) => (published ? Math.abs(instant - Date.parse(published)) / 1000 : 0);

function compareDays(rows) {
  const wrong = [];
  let sunTimes = 0;
  let ends = 0;
  for (const row of rows) {
    const day = almanacDay(placeOf(row), row.date);
    const times = { sunrise: day.sunrise, sunset: day.sunset, next_sunrise: day.nextSunrise };
    for (const [column, name] of Object.entries(EIGHTHS)) {
      times[`${column}_start`] = day[name].begin;
      times[`${column}_end`] = day[name].end;
    }
    sunTimes = Math.max(sunTimes, ...Object.keys(times).map((name) => secondsOff(times[name], row[name])));
    ends = Math.max(ends, ...LIMBS.map((name) => secondsOff(day[name][0].endsAt, row[`${name}_end`])));

    const numbers = { month: day.month.number, adhika: Number(day.month.adhika) };
    for (const name of LIMBS) numbers[name] = day[name][0].number;
    for (const [name, number] of Object.entries(numbers)) {
      if (row[name] && Number(row[name]) !== number) wrong.push(`${row.place} ${row.date} ${name}`);
    }
  }
  return { rows: rows.length, wrong, sunTimes, ends };
}

describe.skipIf(lacksReferenceFiles)("against reference values", () => {
  test.for([
    { file: "swiss", rows: 252, sunTimes: 15, ends: 30 },
    { file: "days", rows: 429, sunTimes: 60, ends: 120 },
  ])("the days of $file", async ({ file, rows, sunTimes, ends }, { annotate }) => {
    const found = compareDays(rowsOf(file));
    await annotate(`Worst errors: sun times ${found.sunTimes.toFixed(0)} s, ends ${found.ends.toFixed(0)} s`);

    expect(found).toMatchObject({ rows, wrong: [] });
    expect(found.sunTimes).toBeLessThan(sunTimes);
    expect(found.ends).toBeLessThan(ends);
  });

  test("the Moon's phases", async ({ annotate }) => {
    const errors = rowsOf("moonphases").map(({ instant, elongation }) =>
      secondsOff(endOf(TITHI, elongation / 12, Date.parse(instant)), instant),
    );
    await annotate(`Worst error: ${Math.max(...errors).toFixed(0)} s`);

    expect(errors).toHaveLength(149);
    expect(Math.max(...errors)).toBeLessThan(60);
  });

  test("the festivals", () => {
    const agreeing = {};
    const wrong = [];
    for (const row of rowsOf("festivals")) {
      const falls = (date) =>
        festivalsBetween(placeOf(row), date, date).some(({ rule }) => rule.id === row.festival);
      // A recipe_date marks a row on which the publisher follows another rule.
      if (!falls(row.recipe_date || row.date)) wrong.push(`${row.place} ${row.date} ${row.festival}`);
      const publisher = row.source.split("-")[0];
      agreeing[publisher] = (agreeing[publisher] ?? 0) + Number(falls(row.date));
    }

    expect(wrong).toEqual([]);
    expect(agreeing).toEqual({ drik: 261, purebhakti: 33, temple: 34, india: 446 });
  });
});
