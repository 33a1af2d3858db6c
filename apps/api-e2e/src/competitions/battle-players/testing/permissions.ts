import { BATTLE_VIEWERS, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = ({ battle }) => [
  { rest: 'GET /api/v1/battles/:id/players', allowed: BATTLE_VIEWERS, request: { args: { battle } } },
];
