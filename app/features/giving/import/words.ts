import { keysOf, KINDS, type Kind, type Method } from "~/features/giving/kinds";
import { MONTHS } from "./dates";

// What the words in a Status, Type or Method column mean. In each list the first match wins.

function firstMatch<Meaning>(text: string, meanings: [RegExp, Meaning][]): Meaning | undefined {
  return meanings.find(([words]) => words.test(text))?.[1];
}

export function statusOf(text: string): "paid" | "refunded" | "unpaid" | undefined {
  return firstMatch(text, [
    [/^partial(ly)?[ _]refund/i, "paid"],
    [/^(refunded|reversed)$/i, "refunded"],
    [/^(pledge )?(paid|paid in full|fulfilled|received)$/i, "paid"],
    [/^(|completed?|cleared|succe(ss|ssful|eded)|deposited|settled|posted|processed|done|ok|yes)$/i, "paid"],
    [
      /fail|pending|void|cancel|bounce|return|declin|denied|pledge|promis|unpaid|unclaimed|uncaptured|expired|incomplete|h[eo]ld|disput|blocked|^not?\b|^due$/i,
      "unpaid",
    ],
  ]);
}

export function methodOf(text: string): Method | undefined {
  return firstMatch(text, [
    [/zelle/i, "zelle"],
    [/paypal/i, "paypal"],
    [/stripe/i, "stripe"],
    [/\b(check|cheque|chk|chq)/i, "check"],
    [/^cash$|hundi/i, "cash"],
    [/card|credit|visa|amex/i, "card"],
    [/\bupi\b/i, "upi"],
    [/bank|wire|\bach\b|\bneft\b|^transfer$/i, "bank"],
    [/^other$/i, "other"],
  ]);
}

export type RowType = Kind | "refund" | "no-gift";

const FEE = /\b(fees?|hire|rent|rentals?|tuition)\b/i;

/** For the treasurer's own words. */
export function typeOf(text: string): RowType | undefined {
  return (
    keysOf(KINDS).find((kind) => KINDS[kind].toLowerCase() === text.toLowerCase()) ??
    firstMatch<RowType>(text, [
      [/refund|chargeback/i, "refund"],
      [/^fees?$|(process\w+|transaction|merchant|card|stripe|paypal) fee|bank.* (fee|charge)/i, "no-gift"],
      [/service/i, "service"],
      [FEE, "service"],
      [/payout|withdraw|expense|purchase|transfer (to|from)|interest|balance/i, "no-gift"],
      [/pledge (payment|paid|received|installment)/i, "gift"],
      [/pledge/i, "no-gift"],
      [/in.?kind|goods|non.?cash|\b(stocks?|shares|securities)\b/i, "in-kind"],
      [/hundi/i, "hundi"],
      [/match/i, "employer-match"],
      [/advised|\bdaf\b/i, "advised-fund"],
      [/\b(ira|qcd)\b/i, "ira"],
      [/dakshina/i, "personal"],
      [/^$|gift|donation|contribution|offering|charge|payment|one.?time|recurring|monthly/i, "gift"],
    ])
  );
}

/** PayPal has over a hundred types. Only those in which someone pays the temple are gifts. */
export function paypalTypeOf(text: string): RowType {
  const type = firstMatch<RowType>(text, [
    [
      /\bfee\b|hold|release|conversion|withdraw|deposit|transfer|authoriz|reserve|bonus|cash ?back/i,
      "no-gift",
    ],
    [/refund|reversal|chargeback/i, "refund"],
    [/donation|payment/i, "gift"],
  ]);
  return type ?? "no-gift";
}

/** These charities receipt the donor themselves before they pass the money on. */
export function kindByPayer(name: string): Kind | undefined {
  return firstMatch(name, [
    [/paypal giving fund|benevity|american online giving/i, "passed-on"],
    [/(fidelity|schwab|vanguard) charitable|dafgiving360|donor.advised/i, "advised-fund"],
  ]);
}

/** A sheet with no column for the kind names it where the purpose goes: "Hall rental". */
export function kindByPurpose(text: string): Kind | undefined {
  return firstMatch(text, [
    [FEE, "service"],
    [/\bdakshina\b/i, "personal"],
  ]);
}

/** The label of money that a cash book holds, and nobody gave. */
export function isBankLabel(text: string): boolean {
  return /^(opening|closing|beginning|starting|ending|previous) balance|^balance( b\/f| c\/f)?$|^(balance )?((brought|carried) )?forward|^(bank )?interest( earned| income)?$/i.test(
    text,
  );
}

const TOTAL = String.raw`(grand |sub-? ?)?totals?`;
const WHAT_IS_TOTALED = String.raw`[-–:(\d]|(for|of|in|to|ytd|gifts|donations|amount|received|collected|${MONTHS.join("|")})\b`;
const TOTAL_LABEL = new RegExp(
  String.raw`^(\S+ ){0,2}${TOTAL}:?$|^sum:?$|^${TOTAL} ?(${WHAT_IS_TOTALED})`,
  "i",
);

/** The label of a row that sums others: "Grand total:", "January total", "Total for 2026". Not "Total Wine". */
export function isTotalLabel(text: string): boolean {
  return TOTAL_LABEL.test(text);
}
