import type { ReactNode } from "react";
import { classNames } from "~/ui/class-names";
import styles from "./DataTable.module.css";

export type Column<Row> = {
  heading: string;
  cell: (row: Row) => ReactNode;
  kind?: "number" | "date" | "actions";
  /** On a phone the headings are gone: this repeats it, for a value that doesn't explain itself. */
  labeled?: boolean;
};

type Props<Row> = {
  /** Read out by screen readers. */
  caption: string;
  /** The first one names the row. */
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
  /** Shown in place of a table with no rows: usually an `<Empty>`. */
  empty?: ReactNode;
};

function Cell<Row>({ column, row }: { column: Column<Row>; row: Row }) {
  return (
    <td
      className={column.kind && styles[column.kind]}
      data-label={column.labeled ? column.heading : undefined}
    >
      {column.kind === "actions" ? <div>{column.cell(row)}</div> : column.cell(row)}
    </td>
  );
}

export function DataTable<Row>({ caption, columns, rows, rowKey, empty }: Props<Row>) {
  if (rows.length === 0) return empty;
  const [first, ...others] = columns;
  return (
    <div className={styles.frame}>
      <table className={styles.table}>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ heading, kind }) => (
              <th
                key={heading}
                scope="col"
                className={classNames("eyebrow", kind === "number" && styles.number)}
              >
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              <th scope="row">{first?.cell(row)}</th>
              {others.map((column) => (
                <Cell key={column.heading} column={column} row={row} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
