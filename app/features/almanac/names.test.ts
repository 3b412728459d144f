import { expect, test } from "vitest";
import { nakshatraLabel, rashiName, rashisOfNakshatra } from "./names";

test("a star's label gives each of its names once", () => {
  expect(nakshatraLabel(22)).toBe("Shravana / Thiruvonam / Sravanam");
  expect(nakshatraLabel(4)).toBe("Rohini");
});

test("a star lies in one sign or straddles two", () => {
  expect(rashisOfNakshatra(15).map(rashiName)).toEqual(["Tula"]);
  expect(rashisOfNakshatra(3).map(rashiName)).toEqual(["Mesha", "Vrishabha"]);
  expect(rashisOfNakshatra(25).map(rashiName)).toEqual(["Kumbha", "Meena"]);
});
