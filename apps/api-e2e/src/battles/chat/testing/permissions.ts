import { SEATED, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = async ({ newBattle }) => {
  const battle = await newBattle();
  return [
    {
      graphql: 'sendMessage',
      rest: 'POST /api/v1/battles/:id/chat',
      allowed: SEATED,
      request: { args: { battle, input: { text: 'Hello' } } },
    },
    { rest: 'GET /api/v1/battles/:id/chat', allowed: SEATED, request: { args: { battle } } },
    {
      graphql: 'chatMessages',
      rest: 'GET /api/v1/battles/:id/chat/updates',
      allowed: SEATED,
      request: { args: { battle, after: 0 } },
    },
  ];
};
