import type { ReactNode } from "react";
import styles from "./AdminPage.module.css";

export type Fact = { label: string; value: ReactNode };

/** Labels beside their values. A fact with no value is left out. */
export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl className={styles.facts}>
      {facts
        .filter(({ value }) => value || value === 0)
        .map(({ label, value }, index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
