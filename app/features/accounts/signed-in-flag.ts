// What the browser knows of the sign-in. The flag grants nothing: it lets cached articles offer their edit
// link, and tells other tabs of a logout.

const FLAG = "adminAuth";
const SIGNED_OUT_EVENT = "gopuram:signed-out";

export function setSignedInFlag(isSignedIn: boolean): void {
  try {
    if (isSignedIn) localStorage.setItem(FLAG, "true");
    else localStorage.removeItem(FLAG);
  } catch {
    // The browser may forbid storage, and the admin works without it.
  }
}

/** Opens the sign-in dialog over the page. Call it when a request from the admin is answered with 401. */
export function askToSignInAgain(): void {
  window.dispatchEvent(new Event(SIGNED_OUT_EVENT));
}

/** Reports each logout and login that this tab learns of, until the function it returns is called. */
export function watchSignIn(onChange: (isSignedIn: boolean) => void): () => void {
  const watching = new AbortController();
  window.addEventListener(SIGNED_OUT_EVENT, () => onChange(false), watching);
  window.addEventListener(
    "storage",
    (event) => event.key === FLAG && onChange(event.newValue === "true"),
    watching,
  );
  return () => watching.abort();
}
