import { SIGNED_OUT_EVENT } from "~/ui/admin/ask-to-sign-in";

// What the browser knows of the sign-in. The flag grants nothing: it lets cached articles offer their edit
// link, and tells other tabs of a logout.

const FLAG = "adminAuth";

export function setSignedInFlag(isSignedIn: boolean): void {
  try {
    if (isSignedIn) localStorage.setItem(FLAG, "true");
    else localStorage.removeItem(FLAG);
  } catch {
    // The browser may forbid storage, and the admin works without it.
  }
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
