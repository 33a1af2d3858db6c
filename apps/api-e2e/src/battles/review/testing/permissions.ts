import { BATTLE_VIEWERS, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = ({ closedBattle }) =>
  ['review', 'story', 'hindsight'].map((part) => ({
    rest: `GET /api/v1/battles/:id/${part}`,
    allowed: BATTLE_VIEWERS,
    request: { params: { id: closedBattle } },
  }));
