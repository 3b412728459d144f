// Argon2id at the library's defaults (19 MiB, two passes). It is loaded on first use.

/** Keyboards type an accented or Indic letter in different ways, which must count as the same password. */
function normalized(password: string): string {
  return password.normalize("NFKC");
}

export async function hashPassword(password: string): Promise<string> {
  const { hash } = await import("@node-rs/argon2");
  return hash(normalized(password));
}

/** Takes as long when there is no hash, so that the time doesn't tell which accounts exist. */
export async function isRightPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) {
    await hashPassword(password);
    return false;
  }
  const { verify } = await import("@node-rs/argon2");
  return verify(hash, normalized(password));
}
