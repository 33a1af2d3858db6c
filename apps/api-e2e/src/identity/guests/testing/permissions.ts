import { EVERYONE, PEOPLE, type Rows } from '../../permissions/testing/table';

export const rows: Rows = ({ another }) => [
  { graphql: 'me', allowed: EVERYONE },
  { graphql: 'hasRecoveryLink', rest: 'GET /api/v1/me/recovery-link', allowed: EVERYONE },
  { graphql: 'renewRecoveryLink', rest: 'POST /api/v1/me/recovery-link', allowed: PEOPLE },
  {
    graphql: 'recoverGuest',
    rest: 'POST /api/v1/recoveries',
    allowed: EVERYONE,
    request: async (_actor, role) => {
      const { token } = await (
        await another('guest')
      ).ask('mutation { renewRecoveryLink { ... on RecoveryLink { token } } }');
      return { client: await another(role), args: { token }, body: { token } };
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
