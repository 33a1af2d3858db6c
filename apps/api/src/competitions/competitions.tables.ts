import type { Tables } from '../common/feature';

export const competitionsTables: Tables = { entities: [], migrations: [] };
