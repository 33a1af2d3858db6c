// A bundle of its own, which a worker thread runs.
import { readPlayers, readResults, type GivenSheet, type Read } from '@sandtable/competition/sheets';

export const READERS = {
  players: (sheet: GivenSheet) => readPlayers(sheet, ['club', 'side', 'rating', 'dropped']),
  results: readResults,
};

export type SheetKind = keyof typeof READERS;

export default function readJob({
  kind,
  sheet,
}: {
  kind: SheetKind;
  sheet: GivenSheet;
}): Promise<Read<unknown>> {
  return READERS[kind](sheet);
}
