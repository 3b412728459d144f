import type { Option } from "~/ui/form/Field";

// What the lists in the settings offer. They are made on the server, whose Intl data has the last word.

const CURRENCIES = [
  "USD",
  "INR",
  "CAD",
  "GBP",
  "EUR",
  "AUD",
  "NZD",
  "SGD",
  "MYR",
  "AED",
  "CHF",
  "ZAR",
  "MUR",
  "LKR",
  "NPR",
  "FJD",
  "TTD",
  "GYD",
];

export function currencyChoices(): Option[] {
  const names = new Intl.DisplayNames("en-US", { type: "currency" });
  return CURRENCIES.map((code) => ({ value: code, label: `${names.of(code)} (${code})` }));
}

export async function countryChoices(): Promise<Option[]> {
  const { getCountries } = await import("libphonenumber-js/min");
  const names = new Intl.DisplayNames("en-US", { type: "region" });
  return getCountries()
    .map((code) => ({ value: code, label: names.of(code) ?? code }))
    .sort((a, b) => a.label.localeCompare(b.label, "en-US"));
}
