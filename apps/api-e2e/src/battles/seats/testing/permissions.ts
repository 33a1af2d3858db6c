import { SEATED, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = ({ battle }) => [
  {
    graphql: 'takeReservedSeat',
    rest: 'POST /api/v1/battles/:id/reserved-seat',
    allowed: SEATED,
    request: { args: { battle } },
  },
];
