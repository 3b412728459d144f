export const LEDGER_PATH = "/admin/gifts";

export const TO_LEDGER = { to: LEDGER_PATH, label: "Back to the ledger" };

export function entryPath(id: string): string {
  return `${LEDGER_PATH}/entries/${id}`;
}

export function donorPath(id: string): string {
  return `${LEDGER_PATH}/donors/${id}`;
}

export function receiptPath(number: number): string {
  return `${LEDGER_PATH}/receipts/${number}`;
}
