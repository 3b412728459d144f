export const SIGNED_OUT_EVENT = "gopuram:signed-out";

/** Opens the sign-in dialog over the page. Call it when a request from the admin is answered with 401. */
export function askToSignInAgain(): void {
  window.dispatchEvent(new Event(SIGNED_OUT_EVENT));
}
