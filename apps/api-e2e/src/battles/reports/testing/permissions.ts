import { BATTLE_VIEWERS, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = ({ closedBattle }) => [
  {
    graphql: 'battleReport',
    rest: 'GET /api/v1/battles/:id/report',
    allowed: BATTLE_VIEWERS,
    request: { args: { battle: closedBattle } },
  },
  {
    rest: 'GET /api/v1/battles/:id/report/:figure',
    allowed: BATTLE_VIEWERS,
    request: { params: { id: closedBattle, figure: 'strength.svg' } },
  },
];
