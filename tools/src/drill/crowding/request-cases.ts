import { repeated } from '../limits/request-probes';
import { graphql } from '../user/requests';
import { times } from '../user/user';
import type { Cases } from './case';

export const REQUEST_CASES: Cases = {
  'a list under 299 aliases': {
    isShort: true,
    expected: 'refused',
    run({ guest, wire }) {
      const query = `{ ${repeated(299, (n) => `a${n}: scenarios { id }`)} }`;
      return Promise.all(times(2, () => wire.send(graphql(guest.token, { query }))));
    },
  },
};
