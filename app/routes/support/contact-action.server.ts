import type { ActionFunctionArgs } from "react-router";
import { sendMessage } from "~/features/requests/intake.server";
import { statusPath } from "~/features/requests/status";
import { platformContext, visitorContext } from "./context";
import { doneAndGo, readForm, refuse } from "./forms.server";

/** The action of /contact, to which `<ContactForm>` posts from any page. */
export async function contactAction({ request, context }: ActionFunctionArgs) {
  const values = await readForm(request);
  const result = await sendMessage(context.get(platformContext), {
    values,
    visitor: context.get(visitorContext),
  });
  return result.ok ? doneAndGo(statusPath(result.request)) : refuse(values, result);
}
