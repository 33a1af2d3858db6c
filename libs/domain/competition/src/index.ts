export * from './entry/entry-state';
export * from './awards';
export { formatOf, formatsWhere } from './formats/formats';

export * from './lists';
export * from './model/competition';
export * from './model/score-keys';
export * from './model/side-names';

export { traitsOf, type FormatTraits } from './model/format-traits';
export {
  activeIds,
  halfPointByeFor,
  isHalfPointBye,
  isKnockoutRound,
  isOpen,
  isPlayed,
  playersOf,
  scoreIn,
  turnedRound,
} from './model/games';
export * from './model/limits';
export { nameKey } from './model/names';
export * from './model/settings';
export * from './model/tables';
export * from './model/verdict';

export { shapeOf } from './pairing/bracket-layout';

export * from './rankings/season-ranking';
export * from './rounds/corrections';
export * from './rounds/draft-warnings';
export { challenge, challengeable } from './rounds/challenges';
export * from './standings/divisions';
export * from './rounds/next-round';
export * from './rounds/set-up-warnings';
export * from './rounds/swap';

export { ratings, type RatedGame } from './standings/ratings';
export * from './standings/standings';
export { gamePoints } from './scoring/game-points';
export { TIE_BREAK_NAMES } from './scoring/tie-breaks';
export { tiesOf } from './standings/ties';
export * from './standings/win-rates';
export * from './teams';
