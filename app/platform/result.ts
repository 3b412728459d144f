/** Messages by the name of their field. Those under `form` concern the whole form. */
export type FieldErrors = Record<string, string[]>;

export type Refusal = { ok: false; errors: FieldErrors };

/** What a rule answers: an expected refusal is a value, and only a fault is thrown. */
export type Result<Value = object> = ({ ok: true } & Value) | Refusal;

export function refusal(message: string, field = "form"): Refusal {
  return { ok: false, errors: { [field]: [message] } };
}

/** A refusal's messages as one text, for places that have no fields to put them at. */
export function refusalText({ errors }: Refusal): string {
  return Object.values(errors).flat().join(" ");
}

/** A fault that the person at the terminal can mend. The command prints its one sentence and no stack. */
export class PlainError extends Error {}
