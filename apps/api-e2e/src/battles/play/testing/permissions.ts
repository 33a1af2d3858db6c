import { randomUUID } from 'node:crypto';
import { BATTLE_VIEWERS, SEATED, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = async ({ battle, newBattle }) => {
  const request = { args: { battle } };
  const played = await newBattle();
  return [
    { rest: 'GET /api/v1/battles/:id/state', allowed: BATTLE_VIEWERS, request },
    { rest: 'GET /api/v1/battles/:id/timeline', allowed: BATTLE_VIEWERS, request },
    {
      rest: 'POST /api/v1/battles/:id/odds',
      allowed: BATTLE_VIEWERS,
      request: { ...request, body: { order: { type: 'Shoot' } } },
    },
    {
      graphql: 'battleUpdates',
      rest: 'GET /api/v1/battles/:id/updates',
      allowed: BATTLE_VIEWERS,
      request: { args: { battle, after: 0 } },
    },
    {
      graphql: 'giveOrder',
      rest: 'POST /api/v1/battles/:id/orders',
      allowed: SEATED,
      request: () => ({
        args: { battle: played, input: { order: { concede: {} }, idempotencyKey: randomUUID() } },
        body: { order: { type: 'Concede' }, idempotencyKey: randomUUID() },
      }),
    },
  ];
};
