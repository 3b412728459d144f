import { createContext, useContext } from "react";

export type FormValues = Record<string, string>;

/** Messages by field name. Those under `form` concern the whole form. */
export type FormErrors = Record<string, string[]>;

/** What an action answers when it turns a form down. */
export type RefusedForm = { values: FormValues; errors: FormErrors };

type FormState = { id: string; values?: FormValues; errors?: FormErrors; isSending?: boolean };

export const FormContext = createContext<FormState>({ id: "field" });

/** The state of the form around this component. */
export function useFormState(): FormState {
  return useContext(FormContext);
}

export function fieldId(formId: string, name: string): string {
  return `${formId}-${name}`;
}

export function asRefusedForm(answer: unknown): RefusedForm | undefined {
  const isRefusal = typeof answer === "object" && answer !== null && "errors" in answer && "values" in answer;
  return isRefusal ? (answer as RefusedForm) : undefined;
}

/** Of a page's forms, a refusal belongs to the one that has the same hidden fields. */
export function refusalFor(answer: unknown, hidden: FormValues): RefusedForm | undefined {
  const refused = asRefusedForm(answer);
  return refused && refused.values.intent === hidden.intent && refused.values.id === hidden.id
    ? refused
    : undefined;
}
