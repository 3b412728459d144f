import type { ReactNode } from "react";
import styles from "./AdminPage.module.css";

/** Stands in for a list with nothing in it. Its children say what to do next. */
export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className={styles.empty}>
      <strong>{title}</strong>
      {children}
    </div>
  );
}
