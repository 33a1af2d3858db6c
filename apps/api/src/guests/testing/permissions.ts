import { EVERYONE, PEOPLE, type Rows } from '../../permissions/testing/table';

export const rows: Rows = ({ another }) => [
  { graphql: 'me', allowed: EVERYONE },
  { rest: 'GET /api/v1/me', allowed: PEOPLE },
  { graphql: 'startSession', rest: 'POST /api/v1/session', allowed: EVERYONE },
  { graphql: 'createGuest', rest: 'POST /api/v1/guests', allowed: EVERYONE },
  {
    graphql: 'renameGuest',
    rest: 'PUT /api/v1/me',
    allowed: PEOPLE,
    request: async (_actor, role) => ({ client: await another(role) }),
  },
];
