import { CombinedError } from 'urql';
import { requestErrorOf } from './client';

const LIMIT = 'The limit is 20 imports in 60 seconds.';
const DATABASE = 'The database is not answering. Try again soon.';
const UNREACHABLE = 'The server cannot be reached.';

test.each([
  ['a rate limit', 429, LIMIT, LIMIT, true],
  ['a lost database', 503, DATABASE, DATABASE, true],
  ['a proxy with no server behind it', 502, undefined, UNREACHABLE, true],
  ['no answer', undefined, undefined, UNREACHABLE, true],
  ['a hall’s wifi sign-in page', 200, undefined, UNREACHABLE, true],
  ['a refusal', 400, 'Give a name.', 'Give a name.', false],
  ['a proxy’s refusal', 413, undefined, 'The server answered with status 413.', false],
])('%s is told as it is, and tried again only if that may help', (_case, status, said, message, offline) => {
  const error = new CombinedError({ graphQLErrors: said ? [said] : [], response: status && { status } });
  expect(requestErrorOf(error)).toMatchObject({ message, offline });
});
