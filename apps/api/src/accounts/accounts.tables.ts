import type { Tables } from '../common/feature';

export const accountsTables: Tables = { entities: [], migrations: [] };
