import type { ActionFunctionArgs } from "react-router";
import { saveSettings } from "~/features/settings/save-settings.server";
import { platformContext } from "./context";
import { done, readForm, refuse } from "./forms.server";

/** The action of every screen under /admin/settings. */
export async function settingsAction({ request, context }: ActionFunctionArgs) {
  const values = await readForm(request);
  const result = await saveSettings(context.get(platformContext), values);
  return result.ok ? done("Settings saved") : refuse(values, result);
}
