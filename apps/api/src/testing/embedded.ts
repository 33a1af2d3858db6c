import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { EmbeddedPostgres } from '../database/embedded-postgres';

const installed = statSync(require.resolve('@electric-sql/pglite')).ctimeMs;
const TEMPLATE = join(__dirname, '../../../../node_modules/.cache/sandtable', `embedded-${installed}`);

/** Making an embedded database takes seconds, and copying an empty one does not. */
export async function copyEmptyDatabase(dataDir: string): Promise<void> {
  if (!existsSync(TEMPLATE)) {
    mkdirSync(dirname(TEMPLATE), { recursive: true });
    const draft = mkdtempSync(`${TEMPLATE}-`);
    await (await EmbeddedPostgres.start(draft)).close();
    // Another of jest's workers may have made it meanwhile.
    if (!existsSync(TEMPLATE)) renameSync(join(draft, 'postgres'), TEMPLATE);
    rmSync(draft, { recursive: true });
  }
  cpSync(TEMPLATE, join(dataDir, 'postgres'), { recursive: true });
}
