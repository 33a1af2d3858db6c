import { activeIds } from '../model/games';
import { movementsOf } from '../scoring/promotion';
import { traitsOf } from '../model/format-traits';
import type { FormatDefinition } from './definition';
import { roundRobin } from './round-robin';

/** A round robin in each division, week by week, with promotion and relegation. */
export const league: FormatDefinition = {
  ...roundRobin,
  ...traitsOf('league'),

  advancement: {
    // An organiser may end the season after any week.
    isDue: () => true,
    stakes(competition, table) {
      const movements = movementsOf(table, competition.settings.promoted, activeIds(competition));
      return new Map([...movements].map(([id, movement]) => [id, `be ${movement}`]));
    },
  },
};
