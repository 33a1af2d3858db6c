import { ACCOUNTS, EVERYONE, PEOPLE, type Rows } from '../../permissions/testing/table';
import { createToken } from './tokens';

export const rows: Rows = ({ club }) => {
  const input = { name: 'Sample program', scopes: ['read'] };
  return [
    { graphql: 'currentToken', allowed: EVERYONE },
    { rest: 'GET /api/v1/token', when: 'with no API token', allowed: [] },
    { graphql: 'myTokens', allowed: PEOPLE },
    { graphql: 'clubTokens', allowed: ['owner'], request: { args: { club: club.id } } },
    { graphql: 'createToken', allowed: ACCOUNTS, request: { args: { input } } },
    { graphql: 'createClubToken', allowed: ['owner'], request: { args: { club: club.id, input } } },
    {
      graphql: 'revokeToken',
      when: "the member's",
      allowed: ['member'],
      request: async () => ({ args: { id: (await createToken(club.member)).details.id } }),
    },
    {
      graphql: 'revokeToken',
      when: "the club's",
      allowed: ['owner'],
      request: async () => ({ args: { id: (await createToken(club.owner, {}, club.id)).details.id } }),
    },
  ];
};
