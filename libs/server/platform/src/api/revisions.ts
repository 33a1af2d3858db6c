// Whatever can be edited is read with a `revision`, and an edit may send it back as `expectedRevision`.
import { z } from 'zod';
import { Failure } from '../errors/failures';
import { digest } from '../secrets/secrets';

const REVISION_CHARACTERS = 16;

/** The revision that an edit was made from. With none, the edit is stored whatever it replaces. */
export type Expected = string | undefined;

export const EXPECTED_REVISION =
  'The revision that you read. If it has changed since, nothing is stored and the answer is a `Conflict`.';

export const editQuerySchema = z.object({
  expectedRevision: z.string().optional().describe(EXPECTED_REVISION),
});

export function revisionField(covering: string, operations: string): z.ZodString {
  return z.string().describe(`Changes with ${covering}. Send it to ${operations} as \`expectedRevision\`.`);
}

/** A hash of just what an edit can overwrite, so that no other change makes a conflict. */
export function revisionOf(editable: object): string {
  return digest(JSON.stringify(editable)).slice(0, REVISION_CHARACTERS);
}

/** Call it while the thing is locked. `what` begins a sentence. */
export function ifEdited(what: string, editable: object, expected: Expected): Failure | undefined {
  if (expected === undefined) return undefined;
  const revision = revisionOf(editable);
  if (revision === expected) return undefined;
  return new Failure('Conflict', {
    code: 'edit-conflict',
    message: `${what} changed in the meantime, so nothing was stored.`,
    seq: null,
    currentRevision: revision,
    current: JSON.stringify(editable),
  });
}
