import { EVERYONE, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = () => [
  { graphql: 'server', rest: 'GET /api/v1/server', allowed: EVERYONE },
  { rest: 'GET /api/health', allowed: EVERYONE },
  { rest: 'GET /api/health/live', allowed: EVERYONE },
];
