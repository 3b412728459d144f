import { data, isRouteErrorResponse } from "react-router";
import { askToSignInAgain } from "~/ui/admin/ask-to-sign-in";

const KEPT = "All that you typed is still here.";

function explain(status: number | undefined): string {
  switch (status) {
    case 401:
      return `Your sign-in has expired. Sign in again, then try once more. ${KEPT}`;
    case 403:
      return "Your account is not allowed to do this. Ask an administrator.";
    case 404:
      return "This no longer exists. Someone else may have removed it.";
    case 413:
      return `This is too large to send. Make it smaller and try again. ${KEPT}`;
    default:
      return navigator.onLine
        ? `The server could not save this just now. Try again in a moment. ${KEPT}`
        : `You are offline. Try again when you are connected. ${KEPT}`;
  }
}

/**
 * Every admin route with an action exports this as its `clientAction`. Without it, an expired sign-in, a
 * lost connection or a fault would replace the form, and what was typed, with an error page.
 */
export async function keepFormOnFailure({
  serverAction,
}: {
  serverAction: () => Promise<unknown>;
}): Promise<unknown> {
  try {
    return await serverAction();
  } catch (error) {
    const isRedirect = error instanceof Response;
    if (isRedirect) throw error;
    const status = isRouteErrorResponse(error) ? error.status : undefined;
    if (status === 401) askToSignInAgain();
    // A status of 400 or more keeps the router from reloading the page's data, which would fail too.
    return data({ ok: false, values: {}, errors: { form: [explain(status)] } }, 503);
  }
}
