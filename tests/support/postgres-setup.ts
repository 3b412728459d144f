import { lacksPostgres, startPostgres } from "./postgres";

/** Starts the one cluster that the "postgres" project's tests share. */
export default async function setUp(project) {
  if (lacksPostgres) {
    console.warn(
      'The PostgreSQL tests are skipped. To run them, install it: "apt-get install postgresql" or "brew install postgresql".',
    );
    return;
  }
  const cluster = await startPostgres();
  project.provide("postgresUrl", cluster.url);
  return cluster.remove;
}
