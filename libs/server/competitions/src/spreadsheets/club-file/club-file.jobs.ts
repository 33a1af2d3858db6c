import type { Ruleset } from '@sandtable/battle';
import { defineJob } from '@sandtable/server-platform/plain';

// Its schemas are large, so only the thread that needs them imports them.
export const readClubFileJob = defineJob(
  'readClubFile',
  'imports',
  'Checking the club file',
  async (zip: Uint8Array, rulesets: readonly Ruleset[]) =>
    (await import('./read-club')).readClubFile(zip, rulesets),
);
