import { mayOpen } from "~/features/accounts/sections";
import { officeDay } from "~/features/requests/admin/office-day.server";
import { OfficePanels } from "~/features/requests/admin/OfficePanels";
import { sampleDetails } from "~/features/settings/samples.server";
import { readTemple } from "~/features/settings/settings.server";
import { dateIn, formatLongDate } from "~/platform/dates";
import { outboxSummary } from "~/platform/mail/outbox-lists.server";
import { accountContext, platformContext } from "~/routes/support/context";
import { AdminPage } from "~/ui/admin/AdminPage";
import type { Route } from "./+types/today";
import { MailTrouble, SampleDetails } from "./Attention";
import { Shortcuts } from "./Shortcuts";

/** Everyone opens this page, so each part is read only for those who may open the section it is about. */
export async function loader({ context }: Route.LoaderArgs) {
  const platform = context.get(platformContext);
  const may = (path: string) => mayOpen(context.get(accountContext), path);
  const { timeZone } = await readTemple(platform);
  return {
    today: dateIn(platform.clock.now(), timeZone),
    office: may("/admin/inbox") ? await officeDay(platform, timeZone) : undefined,
    mail: may("/admin/mail") ? await outboxSummary(platform) : undefined,
    samples: may("/admin/settings") ? await sampleDetails(platform) : [],
  };
}

export default function Today({ loaderData: { today, office, mail, samples } }: Route.ComponentProps) {
  return (
    <AdminPage title="Today" note={formatLongDate(today)}>
      {mail && <MailTrouble {...mail} />}
      {office && <OfficePanels day={office} />}
      <SampleDetails samples={samples} />
      <Shortcuts />
    </AdminPage>
  );
}
