import { MEMBERS, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = ({ club }) =>
  ['battle-files', 'shots', 'losses'].map((name) => ({
    rest: `GET /api/v1/clubs/:id/${name}`,
    allowed: MEMBERS,
    request: { args: { club: club.id } },
  }));
