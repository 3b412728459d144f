import type { ComponentProps, ReactNode } from "react";
import { classNames } from "~/ui/class-names";
import { FieldGroup, useField, type FieldProps } from "./Field";
import styles from "./form.module.css";

type CheckboxProps = Omit<FieldProps, "optional"> & ComponentProps<"input">;

export function Checkbox({ label, hint, wide, error, ...input }: CheckboxProps) {
  const { id, typed, aria, messages } = useField({ name: input.name, hint, error });
  const kept = input.checked === undefined && typed !== undefined && { defaultChecked: typed !== "" };
  return (
    <div className={classNames(styles.field, wide && styles.wide)}>
      <label className={classNames(styles.choice, input.role === "switch" && styles.switch)}>
        <input type="checkbox" id={id} {...input} {...aria} {...kept} />
        <span>{label}</span>
      </label>
      {messages}
    </div>
  );
}

export function Switch(props: CheckboxProps) {
  return <Checkbox {...props} role="switch" />;
}

type RadioGroupProps = FieldProps & {
  options: readonly { value: string; label: ReactNode; hint?: ReactNode }[];
  defaultValue?: string;
  /** Side by side, for short labels. */
  inline?: boolean;
  onChange?: (value: string) => void;
};

export function RadioGroup({ options, defaultValue, inline, onChange, ...field }: RadioGroupProps) {
  const chosen = useField(field).typed ?? defaultValue;
  return (
    <FieldGroup {...field}>
      <div className={classNames(styles.choices, inline && styles.inline)}>
        {options.map(({ value, label, hint }) => (
          <label key={value} className={styles.choice}>
            <input
              type="radio"
              name={field.name}
              value={value}
              defaultChecked={value === chosen}
              onChange={() => onChange?.(value)}
            />
            <span>
              {label} {hint && <span className={classNames("note", styles.hint)}>{hint}</span>}
            </span>
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
