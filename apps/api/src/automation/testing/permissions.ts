import { SEATED, type Rows } from '../../permissions/testing/table';

export const rows: Rows = ({ battle }) => [
  {
    graphql: 'takeReservedSeat',
    rest: 'POST /api/v1/battles/:id/reserved-seat',
    allowed: SEATED,
    request: { args: { battle } },
  },
];
