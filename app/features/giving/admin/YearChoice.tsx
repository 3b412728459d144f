import { Form, useSubmit } from "react-router";
import { SelectField } from "~/ui/form/Field";
import styles from "./admin.module.css";

export function YearChoice({ year, years }: { year: number; years: number[] }) {
  const submit = useSubmit();
  return (
    <Form className={styles.year}>
      <SelectField
        name="year"
        label="Year"
        value={year}
        options={years.map((each) => ({ value: String(each), label: String(each) }))}
        onChange={(event) => void submit(event.currentTarget.form)}
      />
    </Form>
  );
}
