import type { Listed } from "~/features/requests/erase.server";
import type { ServiceRequest } from "~/features/requests/schema";
import { ConfirmButton } from "~/ui/admin/ActionButton";
import { classNames } from "~/ui/class-names";
import styles from "./inbox.module.css";

type Props = { request: ServiceRequest; others: Listed[] };

export function Erasing({ request, others }: Props) {
  const names = new Set([request, ...others].map(({ name }) => name));
  const count =
    others.length === 0
      ? "This one entry"
      : `All ${others.length + 1} entries with this phone number or email`;
  return (
    <div className={classNames("actions", styles.erasing)}>
      <ConfirmButton
        variant="text"
        icon="bin"
        hidden={{ intent: "delete" }}
        question={`Delete ${request.reference}?`}
        details={<p>It goes for good, with its notes and mails. The devotee is not told.</p>}
        confirmLabel="Delete"
        destructive
      >
        Delete this {request.form === "message" ? "message" : "request"}
      </ConfirmButton>
      <ConfirmButton
        variant="text"
        icon="bin"
        hidden={{ intent: "erase" }}
        question="Erase this person’s data?"
        details={
          <>
            <p>
              {count}, from <strong>{[...names].join(", ")}</strong>, will be erased for good, with all notes
              and mails, any newsletter subscription and any unpaid pledges.
            </p>
            <p className="note">
              Gifts stay in the treasurer’s records, and backups made before now still hold a copy.
            </p>
          </>
        }
        confirmLabel="Erase"
        destructive
      >
        Erase this person’s data
      </ConfirmButton>
    </div>
  );
}
