import { startSignIn } from "~/features/accounts/sign-ins.server";

/** Adds an account with this one role, and gives the headers of its browser. */
export async function signedInAs(platform, role) {
  const account = {
    id: role,
    name: role,
    email: `${role}@example.org`,
    roles: JSON.stringify([role]),
    password_hash: "-",
    created_at: "2027",
  };
  await platform.db.insertInto("accounts").values(account).execute();
  return { Cookie: `gopuram_sign_in=${(await startSignIn(platform, account)).token}` };
}
