import { SEATED, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = ({ battle }) => [
  { rest: 'GET /api/v1/battles/:id/candidates', allowed: SEATED, request: { args: { battle } } },
  {
    rest: 'GET /api/v1/battles/:id/routes',
    allowed: SEATED,
    request: { args: { battle }, query: 'unit=blue&x=1&y=1' },
  },
];
