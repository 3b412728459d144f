import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { AdminPage } from "~/ui/admin/AdminPage";
import { Tabs } from "~/ui/admin/Tabs";
import { AdminForm } from "~/ui/form/AdminForm";
import { SubmitButton } from "~/ui/form/SubmitButton";
import { Panel } from "~/ui/Panel";

const TABS = [
  { to: "/admin/settings", label: "Temple details" },
  { to: "/admin/settings/about", label: "About" },
  { to: "/admin/settings/notice", label: "Notice" },
  { to: "/admin/settings/pictures", label: "Photographs" },
];

export function SettingsPage({ children }: { children: ReactNode }) {
  return (
    <AdminPage title="Settings" note="What you save here shows on the website at once." narrow>
      <Tabs label="Settings" tabs={TABS} current={useLocation().pathname} />
      {children}
    </AdminPage>
  );
}

type Props = { intent: string; title: string; note?: ReactNode; saveLabel: string; children: ReactNode };

/** A few settings that are saved together. */
export function SettingsPanel({ intent, title, note, saveLabel, children }: Props) {
  return (
    <Panel id={intent} title={title} note={note}>
      <AdminForm hidden={{ intent }}>
        {children}
        <div className="actions">
          <SubmitButton sendingLabel="Saving...">{saveLabel}</SubmitButton>
        </div>
      </AdminForm>
    </Panel>
  );
}
