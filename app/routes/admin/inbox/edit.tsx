import { inboxPath } from "~/features/requests/admin/inbox-line";
import { correctRequest, typesFor } from "~/features/requests/handling.server";
import { layoutOf } from "~/features/requests/layout";
import { RequestFields } from "~/features/requests/RequestFields";
import { findRequest } from "~/features/requests/requests.server";
import { accountContext, platformContext } from "~/routes/support/context";
import { doneAndGo, notFound, readForm, refuse } from "~/routes/support/forms.server";
import { keepFormOnFailure } from "~/routes/support/keep-form";
import { AdminPage } from "~/ui/admin/AdminPage";
import { AdminForm } from "~/ui/form/AdminForm";
import { SubmitButton } from "~/ui/form/SubmitButton";
import { Panel } from "~/ui/Panel";
import type { Route } from "./+types/edit";

export async function loader({ params, context }: Route.LoaderArgs) {
  const platform = context.get(platformContext);
  const request = await findRequest(platform, "id", params.id);
  if (!request || request.form === "message") notFound();
  return { request, types: await typesFor(platform, request) };
}

export async function action({ request, params, context }: Route.ActionArgs) {
  const values = await readForm(request);
  const handling = { id: params.id, author: context.get(accountContext).name };
  const result = await correctRequest(context.get(platformContext), handling, values);
  return result.ok ? doneAndGo(inboxPath(result.request), "The details are saved") : refuse(values, result);
}

export const clientAction = keepFormOnFailure;

export default function EditRequest({ loaderData: { request, types } }: Route.ComponentProps) {
  return (
    <AdminPage
      title={`Edit ${request.reference}`}
      note={
        request.state === "confirmed"
          ? "To move the confirmed date or time, go back and press Reschedule."
          : request.title
      }
      back={{ to: inboxPath(request), label: "Back to the request" }}
      narrow
    >
      <Panel>
        <AdminForm>
          <RequestFields layout={layoutOf(request.form, types)} initial={request.answers} byOffice />
          <div className="actions">
            <SubmitButton sendingLabel="Saving...">Save details</SubmitButton>
          </div>
        </AdminForm>
      </Panel>
    </AdminPage>
  );
}
