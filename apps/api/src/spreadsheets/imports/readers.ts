import { readPlayers, readResults, type SheetSource } from '@sandtable/competition/sheets';

export const READERS = {
  roster: (source: SheetSource) => readPlayers(source, ['club', 'rating']),
  entrants: (source: SheetSource) => readPlayers(source),
  results: readResults,
};

export type SheetKind = keyof typeof READERS;
