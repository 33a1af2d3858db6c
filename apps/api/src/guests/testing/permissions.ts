import { EVERYONE, PEOPLE, type Rows } from '../../permissions/testing/table';

export const rows: Rows = ({ another }) => [
  { graphql: 'me', allowed: EVERYONE },
  { graphql: 'hasRecoveryLink', allowed: EVERYONE },
  { graphql: 'renewRecoveryLink', allowed: PEOPLE },
  {
    graphql: 'recoverGuest',
    allowed: EVERYONE,
    request: async (_actor, role) => {
      const { token } = await (
        await another('guest')
      ).ask('mutation { renewRecoveryLink { ... on RecoveryLink { token } } }');
      return { client: await another(role), args: { token } };
    },
  },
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
