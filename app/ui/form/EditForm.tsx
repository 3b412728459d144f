import { useState } from "react";
import { AdminForm, type AdminFormProps } from "./AdminForm";

type Props = AdminFormProps & {
  /** The loader's `versionOf` what the form edits. Something new has none. */
  version?: string;
};

/** An `AdminForm` that tells its action which version it shows, so that it can't undo another's save. */
export function EditForm({ version, hidden, onDone, ...form }: Props) {
  // Any other form on the page reloads the page's data, but may leave these fields as they were.
  const [shown, setShown] = useState(version);

  return (
    <AdminForm
      {...form}
      hidden={{ ...hidden, ...(shown && { version: shown }) }}
      onDone={(answer) => {
        setShown(version);
        onDone?.(answer);
      }}
    />
  );
}
