import type { Competition } from '../model/competition';
import { traitsOf, type FormatTraits } from '../model/format-traits';
import { knockoutRounds } from '../model/games';
import type { BracketRound, Standing } from '../model/tables';
import { currentBracket, progressOf } from '../pairing/bracket';
import { nextKnockoutRound } from '../pairing/knockout';
import { unfinished } from '../pairing/next-round';
import { byesWarning } from '../pairing/warnings';
import type { FormatDefinition } from './definition';

/** Whoever came further is placed higher. After a cut, the Swiss standings part those who went out together. */
export function byProgress(competition: Competition, format: FormatTraits, table: Standing[]): Standing[] {
  const [first] = knockoutRounds(competition, format);
  if (!first) return table;
  const progress = progressOf(competition, format);
  const isCut = first.stage === 'cut';
  const compare = (a: Standing, b: Standing): number =>
    (progress.get(b.entrant) ?? 0) - (progress.get(a.entrant) ?? 0) || (isCut ? a.place - b.place : 0);
  const seeds = new Map(first.seeds.map((id, index) => [id, index]));
  const seedOf = ({ entrant }: Standing): number => seeds.get(entrant) ?? 0;
  let place = 1;
  return table
    .toSorted((a, b) => compare(a, b) || (isCut ? 0 : seedOf(a) - seedOf(b)))
    .map((line, index, lines) => {
      const above = lines[index - 1];
      if (above && compare(above, line) !== 0) place = index + 1;
      return { ...line, place };
    });
}

/** A seeded bracket, in which the winner goes on and the loser is out. */
export const knockout: FormatDefinition = {
  ...traitsOf('knockout'),

  nextRound(competition) {
    return unfinished(competition) ?? nextKnockoutRound(competition, this);
  },

  plannedRounds(competition) {
    // A second final counts only once it is known to be needed.
    const isSure = ({ matches }: BracketRound): boolean =>
      matches.some(({ part, upper }) => part !== 'secondFinal' || upper);
    return currentBracket(competition, this).findLast(isSure)?.round ?? 0;
  },

  rank(competition, table) {
    return byProgress(competition, this, table);
  },

  setUpWarnings: (_competition, field) => [byesWarning(field.length, 'the knockout')],
};
