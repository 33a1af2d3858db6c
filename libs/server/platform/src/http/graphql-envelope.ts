import { DEEPEST, isNestedTooDeep } from '@sandtable/battle';
import { LIMITS } from '../settings/limits';
import { malformed } from '../errors/request-error';

const TOO_MANY_COMMENTS = `More than the limit of ${LIMITS.queryComments.toLocaleString('en')} comment signs (#)`;

/** Variables and extensions are walked and printed by recursion, and the parser's limit on tokens leaves out comments. */
export function checkEnvelope(envelope: unknown): void {
  const query = (envelope as { query?: unknown } | null)?.query;
  if (
    typeof query === 'string' &&
    query.split('#', LIMITS.queryComments + 2).length > LIMITS.queryComments + 1
  )
    throw malformed([{ path: ['query'], message: TOO_MANY_COMMENTS }]);
  if (isNestedTooDeep(envelope)) throw malformed([{ path: [], message: `Nested more than ${DEEPEST} deep` }]);
}
