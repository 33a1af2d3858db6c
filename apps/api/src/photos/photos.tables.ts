import type { Tables } from '../common/feature';

export const photosTables: Tables = { entities: [], migrations: [] };
