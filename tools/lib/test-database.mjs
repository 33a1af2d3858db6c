import { startPostgres } from './postgres.mjs';
import { findPostgres } from './programs.mjs';

/** The global set-up of jest and Playwright: a throw-away Postgres server, unless one is named or none is installed. */
export default async function provideDatabase() {
  const programs = findPostgres();
  if (programs) process.env.TEST_DATABASE_URL ||= await startPostgres(programs);
}
