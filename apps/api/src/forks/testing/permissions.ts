import { BATTLE_VIEWERS, type Rows } from '../../permissions/testing/table';
import { ME } from '../../testing/test-server';

export const rows: Rows = ({ closedBattle: battle }) => [
  {
    graphql: 'forkBattle',
    rest: 'POST /api/v1/battles/:id/forks',
    allowed: BATTLE_VIEWERS,
    request: { args: { battle, input: { seq: 3, blue: ME, red: ME } } },
  },
];
