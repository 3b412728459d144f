import { redirect } from "react-router";
import { signOut } from "~/features/accounts/sign-ins.server";
import { platformContext } from "~/routes/support/context";
import { readSignInCookies, signedOutHeaders } from "~/routes/support/sign-in-cookies.server";
import type { Route } from "./+types/sign-out";

export function loader() {
  return redirect("/admin");
}

export async function action({ request, context }: Route.ActionArgs) {
  const platform = context.get(platformContext);
  await signOut(platform, readSignInCookies(request).token);
  return redirect("/", { status: 303, headers: signedOutHeaders(platform.config) });
}
