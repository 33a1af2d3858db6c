import { readPlayers, readResults, type GivenSheet } from '@sandtable/competition/sheets';
import { defineJob } from '@sandtable/server-platform/plain';

export const readRosterJob = defineJob('readRoster', 'readers', 'Reading the roster', (sheet: GivenSheet) =>
  readPlayers(sheet, ['club', 'rating']),
);

export const readEntrantsJob = defineJob(
  'readEntrants',
  'readers',
  'Reading the entrants',
  (sheet: GivenSheet) => readPlayers(sheet),
);

export const readResultsJob = defineJob(
  'readResults',
  'readers',
  'Reading the results',
  (sheet: GivenSheet) => readResults(sheet),
);
