export * from './model/competition';
export {
  isAgainstScores,
  halfPointByeFor,
  isHalfPointBye,
  isOpen,
  isPlayed,
  overdueResult,
  playersOf,
  turnedRound,
} from './model/games';
export { nameKey } from './model/names';
export * from './model/settings';
export * from './model/tables';

export { bracket } from './rounds/bracket';
export * from './rounds/corrections';
export * from './rounds/draft-warnings';
export { challenge, challengeable } from './rounds/ladder';
export * from './rounds/league';
export * from './rounds/next-round';
export { fixtures } from './rounds/round-robin';
export * from './rounds/set-up-warnings';
export * from './rounds/swap';

export { ratings, type RatedGame } from './standings/ratings';
export * from './standings/standings';
export { TIE_BREAK_NAMES } from './standings/tie-breaks';
export { tiesOf } from './standings/ties';
export * from './standings/win-rates';
