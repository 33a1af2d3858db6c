import type { Tables } from '../common/feature';

export const notesTables: Tables = { entities: [], migrations: [] };
