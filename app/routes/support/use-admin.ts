import { useRouteLoaderData } from "react-router";
import type { Account } from "~/features/accounts/schema";
import type { Temple } from "~/features/settings/temple";

type Admin = { account: Account; temple: Temple };

/** Who is signed in, and the temple's details, for any screen of the admin. */
export function useAdmin(): Admin {
  const admin = useRouteLoaderData<Admin>("routes/admin/layout");
  if (!admin) throw new Error("useAdmin works only inside the admin's layout");
  return admin;
}
