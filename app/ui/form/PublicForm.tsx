import { useId, type ComponentProps } from "react";
import { useActionData } from "react-router";
import { ErrorSummary } from "./ErrorSummary";
import { HiddenFields } from "./Field";
import { FormContext, refusalFor, type FormValues } from "./form-state";

export type FormProps = {
  /** Sent along unseen. `intent` and `id` tell apart the forms of one page. */
  hidden?: FormValues;
  /** For a form of a field or two, whose messages need no list above them. */
  short?: boolean;
} & Omit<ComponentProps<"form">, "hidden" | "method">;

/** A form that needs no JavaScript. When its action answers `refuse(…)`, it shows the messages and keeps what was typed. */
export function PublicForm({ hidden = {}, short, className = "stack", children, ...form }: FormProps) {
  const id = useId();
  const refused = refusalFor(useActionData(), hidden);
  return (
    <FormContext value={{ id, ...refused }}>
      <form method="post" noValidate className={className} {...form}>
        <HiddenFields values={hidden} />
        <ErrorSummary listsFields={!short} />
        {children}
      </form>
    </FormContext>
  );
}
