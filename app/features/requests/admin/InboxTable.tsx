import type { ReactNode } from "react";
import { Link } from "react-router";
import { DataTable, type Column } from "~/ui/admin/DataTable";
import { inboxPath, type InboxLine } from "./inbox-line";
import styles from "./inbox.module.css";
import { StateBadge } from "./StateBadge";

const COLUMNS: Column<InboxLine>[] = [
  {
    heading: "From",
    cell: (line) => (
      <div className={styles.sender}>
        <Link to={inboxPath(line)}>{line.name}</Link>
        <span className={styles.beneath}>{line.reference}</span>
      </div>
    ),
  },
  {
    heading: "About",
    cell: ({ what, excerpt }) => (
      <>
        {what}
        {excerpt && <span className={styles.beneath}>{excerpt}</span>}
      </>
    ),
  },
  { heading: "For", kind: "date", labeled: true, cell: ({ when }) => when },
  { heading: "Received", kind: "date", labeled: true, cell: ({ received }) => received },
  { heading: "State", cell: ({ state }) => <StateBadge state={state} /> },
];

export function InboxTable({ lines, empty }: { lines: InboxLine[]; empty: ReactNode }) {
  return (
    <DataTable
      caption="Requests and messages, newest first"
      columns={COLUMNS}
      rows={lines}
      rowKey={({ id }) => id}
      empty={empty}
    />
  );
}
