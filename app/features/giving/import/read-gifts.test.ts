import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { aWorkbook } from "#tests/workbook";
import { readSpreadsheet } from "~/platform/spreadsheet/read.server";
import { readDate } from "./dates";
import { readGifts } from "./read-gifts";

const CONTEXT = {
  giftCurrency: "USD",
  timeZone: "America/Chicago",
  today: "2027-05-03",
  purposes: [{ slug: "deity-offerings", name: "Deity Offerings" }],
};

async function attempt(file, options = {}) {
  const spreadsheet = await readSpreadsheet(Buffer.from(file));
  return spreadsheet.ok ? readGifts(spreadsheet.sheets, options, CONTEXT) : spreadsheet;
}
const read = async (file, options) => (await attempt(file, options)).reading;
const amountsOf = ({ gifts }) => gifts.map(({ details }) => `${details.amount_minor} ${details.currency}`);
const rows = (...lines) => ["Date,Name,Amount,Note", ...lines].join("\n");

describe("dates", () => {
  test.each([
    ["2027/1/31", "2027-01-31"],
    ["31.01.27", "2027-01-31"],
    ["Sunday, January 31st, 2027", "2027-01-31"],
    ["31-Jan-27", "2027-01-31"],
    ["46418", "2027-01-31"],
    ["5/5/2027", "2027-05-05"],
    ["1/31/2027 11:30 PM", "2027-01-31"],
    ["2027-01-01T05:30:00.000Z", "2026-12-31"],
    ["12/31/2026 10:30 PM PST", "2027-01-01"],
    ["2027-01-01 09:00 GMT+5:30", "2026-12-31"],
    ["2027-01-01 09:00 Asia/Kolkata", "2026-12-31"],
  ])("%s is %s in Dallas", (text, date) => {
    expect(readDate(text, { templeZone: CONTEXT.timeZone })).toEqual({ date });
  });

  test("any day reads back in either order, and is never guessed", () => {
    const days = fc.date({ min: new Date("1990-01-01"), max: new Date("2060-01-01"), noInvalidDate: true });
    fc.assert(
      fc.property(
        days,
        fc.constantFrom(["en-US", "mdy"], ["en-GB", "dmy"], ["de-DE", "dmy"]),
        (day, [locale, order]) => {
          const text = day.toLocaleDateString(locale, { timeZone: "UTC" });
          const date = day.toISOString().slice(0, 10);
          expect(readDate(text, { order, templeZone: "UTC" })).toEqual({ date });
          expect([{ date }, { problem: "ambiguous" }]).toContainEqual(readDate(text, { templeZone: "UTC" }));
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  test("one clear date settles the order of the others, and none leaves a question", async () => {
    const settled = await read(rows("01/02/2026,A,5", "13/02/2026,B,5"));
    expect(settled.gifts[0].details.received_on).toBe("2026-02-01");
    expect((await read(rows("01/02/2026,A,5"))).questions).toEqual([
      { about: "dateOrder", line: 2, text: "01/02/2026" },
    ]);
    expect((await read(rows("13/02/2026,B,5"), { dateOrder: "mdy" })).badRows).toHaveLength(1);
  });
});

describe("amounts", () => {
  test("are read however they are written", async () => {
    const reading = await read(
      rows('2026-01-05,A,"$1,001.00"', '2026-01-05,B,"1.001,00"', '2026-01-05,C,"₹1,00,001"'),
    );
    expect(amountsOf(reading)).toEqual(["100100 USD", "100100 USD", "10000100 INR"]);
  });

  test("1.500 is asked about, unless another amount settles it", async () => {
    expect((await read(rows("2026-01-05,A,1.500"))).questions).toMatchObject([{ about: "decimalMark" }]);
    expect(amountsOf(await read(rows("2026-01-05,A,1.500", '2026-01-05,B,"2,50"')))).toEqual([
      "150000 USD",
      "250 USD",
    ]);
  });

  test.each(["Date,Name,Amount (₹)\n", "Date,Name,Amount INR\n", "Date,Name,Amount\n,,Rs.\n"])(
    "take their currency from %j",
    async (header) => {
      expect(amountsOf(await read(`${header}2026-01-05,A,501`))).toEqual(["50100 INR"]);
    },
  );
});

describe("rows", () => {
  test("that are titles, totals, fees, payouts or unpaid are no gifts", async () => {
    const reading = await read(`Gifts for 2026
      DONOR NAME,Gift Date,Type,Status,Amount,Fund
      January,,,,,
      Anjali Rao,2026-01-05,Check,Cleared,51,deity offerings
      Total Wine,2026-01-06,Donation,,100,
      Kiran Das,2026-01-07,Check,Bounced,75,
      Stripe,2026-01-08,Payout,,500,
      Bank,2026-01-09,Bank fee,,-3,
      ,,,,151,
      January total,,,,151,
      Total for January,2026-01-31,,,151,`);
    expect(reading.badRows).toEqual([]);
    expect(reading.gifts).toMatchObject([
      { line: 4, details: { method: "check", purpose: "deity-offerings" } },
      { line: 5, contact: { name: "Total Wine" } },
    ]);
    expect(reading.leftOut.map(({ line }) => line)).toEqual([3, 6, 7, 8, 9, 10, 11]);
  });

  test.each([
    ["2026-02-30,A,5", /not a date/],
    [",A,5", /no date/],
    ["2026-01-05,A,", /no amount/],
    ["2026-01-05,A,#REF!", /not an amount/],
    ["2026-01-05,A,1,001.00,", /more cells/],
    ["2026-01-05,A,-5", /refund or an expense/],
    [`2026-01-05,${"A".repeat(201)},5`, /200 characters/],
  ])("name the line of %s", async (row, reason) => {
    expect((await read(rows("2026-01-04,Z,9", row))).badRows).toEqual([
      { line: 3, reason: expect.stringMatching(reason) },
    ]);
  });

  test("with a minus refund the one gift that they fit", async () => {
    const { gifts } = await read(rows("2026-01-05,A,51", "2026-01-05,B,51", "2026-01-09,B,(11.00)"));
    expect(gifts.map(({ refunded }) => refunded)).toEqual([undefined, { minor: 1100, on: "2026-01-09" }]);
  });

  test("that pay for a service request, or come through another charity, are marked so", async () => {
    const { gifts } = await read(
      rows(
        "2026-01-05,A,51,for r-7k3m9q",
        "2026-01-05,PayPal Giving Fund,51",
        "2026-01-05,B,51,Receipt R-234567",
      ),
    );
    expect(gifts.map(({ details }) => details.kind)).toEqual(["service", "passed-on", "gift"]);
  });

  test.each([
    ["A,Pledge payment,,,", "gift"],
    ["A,,,,Pledge paid", "gift"],
    ["A,Archana fee,,,", "service"],
    ["A,,,Hall rental,", "service"],
    ["A,,,Priest dakshina,", "personal"],
    ["A,,,Community Service,", "gift"],
    ["A,,DAF,,", "advised-fund"],
    ["Fidelity Charitable,,Check,,", "advised-fund"],
    ["A,,IRA QCD,,", "ira"],
    ["A,,Stock,10 shares,", "in-kind"],
    ["A,Pledge,,,", undefined],
    ["Bank,Bank service charge,,,", undefined],
    ["Stripe,Processing fees,,,", undefined],
    ["Opening balance,,,,", undefined],
    [",,,Balance brought forward,", undefined],
    ["Bank interest,,,,", undefined],
  ])("such as %s are of the kind %s", async (row, kind) => {
    const reading = await read(`Date,Amount,Name,Type,Method,Category,Status\n2026-01-05,51,${row}`);
    expect(reading.badRows).toEqual([]);
    expect(reading.gifts[0]?.details.kind).toBe(kind);
  });

  test("that turn out to be service fees say why", async () => {
    const { warnings } = await read("Date,Name,Amount,Purpose\n2026-01-05,A,51,Hall rental");
    expect(warnings[0].reason).toMatch(/Hall rental.*Service fee/);
  });

  test("may show no fee as Excel's accounting format does", async () => {
    expect(amountsOf(await read("Date,Name,Amount,Fee\n2026-01-05,A, $51.00 , $-   "))).toEqual(["5100 USD"]);
  });

  test("of PayPal's short download are not all gifts", async () => {
    const reading = await read(`Date,Time,TimeZone,Name,Type,Status,Currency,Amount,Receipt ID,Balance
      03/14/2026,10:00:00,PDT,Anjali Rao,Donation Payment,Completed,USD,51.00,,51.00
      03/15/2026,10:00:00,PDT,,Bank Deposit to PP Account,Completed,USD,500.00,,551.00
      03/16/2026,10:00:00,PDT,Lamp Shop,Express Checkout Payment,Completed,USD,-20.00,,531.00
      03/17/2026,10:00:00,PDT,Anjali Rao,Payment Refund,Completed,USD,-11.00,,520.00`);
    expect(amountsOf(reading)).toEqual(["5100 USD"]);
    expect(reading.leftOut.at(-1)).toEqual({ line: 5, reason: expect.stringMatching(/which gift/) });
  });

  test("of any cells are each read, left out, refused or asked about", async () => {
    const cell = fc.oneof(
      fc.string(),
      fc.constantFrom("", "2026-01-05", "1/2/26", "51", "1.001", "-5", "Total", "In kind", "Refunded", "₹9"),
    );
    const header = { line: 1, cells: ["Date", "Name", "Amount", "Type", "Status", "Currency", "Refunded"] };
    fc.assert(
      fc.property(fc.array(cell, { maxLength: 7 }), (cells) => {
        const { reading } = readGifts([{ name: "", rows: [header, { line: 2, cells }] }], {}, CONTEXT);
        const { gifts, leftOut, badRows, questions } = reading;
        expect(gifts.length + leftOut.length + badRows.length + questions.length).toBeGreaterThan(0);
        for (const { details } of gifts)
          expect(details.amount_minor > 0 || details.kind === "in-kind").toBe(true);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("columns and sheets", () => {
  test("that are unknown are asked about, and can be named", async () => {
    const file = 'Dinank,Bhakta,"Dan\nRakam"\n2026-01-05,A,51';
    expect((await read(file)).questions).toEqual([{ about: "columns", missing: ["date", "amount"] }]);
    const columns = { date: "Dinank", name: "bhakta", amount: "Dan\r\nRakam" };
    expect((await read(file, { columns })).gifts).toMatchObject([{ contact: { name: "A" } }]);
  });

  test("a file without a header is refused, and loses no first row", async () => {
    expect((await attempt("2026-01-05,A,51\n2026-01-06,B,51")).errors.file[0]).toMatch(
      /No row names the columns/,
    );
  });

  test("a workbook's gifts are found behind its notes, and two sheets of gifts are asked about", async () => {
    const gifts = (amount) => [
      ["Date", "Name", "Amount"],
      [{ value: 46027, format: "date" }, "A", amount],
    ];
    expect(amountsOf(await read(aWorkbook({ Notes: [["Read me"]], Gifts: gifts(1001.5) })))).toEqual([
      "100150 USD",
    ]);
    const two = aWorkbook({ January: gifts(1), February: gifts({ value: 2, format: "rupees" }) });
    expect((await read(two)).questions).toEqual([{ about: "sheet" }]);
    expect(amountsOf(await read(two, { sheet: "February" }))).toEqual(["200 INR"]);
  });
});

test("the fee of a payment that Stripe converted is not taken to be in the gift's currency", async () => {
  const { gifts, warnings } = await read(
    [
      "id,Created date (UTC),Amount,Amount Refunded,Currency,Converted Amount,Converted Currency,Fee,Status,Customer Description",
      "ch_1,2026-01-20 18:00:09,51.00,0.00,usd,51.00,usd,1.78,Paid,Anjali Rao",
      "ch_2,2026-01-21 18:00:09,5001.00,0.00,inr,58.12,usd,3.44,Paid,Ravi Shah",
    ].join("\n"),
  );
  expect(gifts.map(({ details }) => [details.amount_minor, details.currency, details.fee_minor])).toEqual([
    [5100, "USD", 178],
    [500100, "INR", 0],
  ]);
  expect(warnings).toMatchObject([{ reason: expect.stringMatching(/converted to “USD”.*fee is left out/) }]);
});
