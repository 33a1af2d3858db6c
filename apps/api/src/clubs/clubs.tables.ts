import type { Tables } from '../common/feature';

export const clubsTables: Tables = { entities: [], migrations: [] };
