import { readPlayers, readResults, type SheetSource } from '@sandtable/competition/sheets';

/** Reading a large sheet takes a second or more, so these run in the workshop. */
export const SHEET_READERS = {
  readRoster: (source: SheetSource) => readPlayers(source, ['club', 'rating']),
  readEntrants: (source: SheetSource) => readPlayers(source),
  readResults,
};
