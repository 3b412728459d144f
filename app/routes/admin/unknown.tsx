/** The guard answers for every address under /admin that is no screen, so this never renders. */
export default function UnknownAdminAddress() {
  return null;
}
