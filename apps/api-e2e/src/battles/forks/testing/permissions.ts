import { ME } from '@sandtable/test-kit';
import { BATTLE_VIEWERS, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = ({ closedBattle: battle }) => [
  {
    graphql: 'forkBattle',
    rest: 'POST /api/v1/battles/:id/forks',
    allowed: BATTLE_VIEWERS,
    request: { args: { battle, input: { seq: 3, blue: ME, red: ME } } },
  },
];
