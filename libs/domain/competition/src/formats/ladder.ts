import type { Competition, Entrant } from '../model/competition';
import { refused } from '../model/verdict';
import { divisionsOf } from '../model/divisions';
import { traitsOf, type FormatTraits } from '../model/format-traits';
import { seedsOf } from '../model/starting-order';
import { loneWarning } from '../pairing/warnings';
import type { FormatDefinition } from './definition';

/** Each division's ladder from the top. Late entrants start at the bottom; results count in order of challenge. */
export function ladders(competition: Competition, format: FormatTraits): Entrant[][] {
  const seeds = new Map(seedsOf(competition).map((id, index) => [id, index]));
  const seedOf = ({ id }: Entrant): number => seeds.get(id) ?? seeds.size;
  const upsets = competition.rounds
    .flatMap(({ games }) => games)
    .filter(({ result }) => result?.outcome === 'firstWon' || result?.outcome === 'secondForfeited');
  return divisionsOf(competition, format).map((division) => {
    const rungs = division.toSorted((a, b) => seedOf(a) - seedOf(b));
    for (const { first, second } of upsets) {
      const [from, to] = [
        rungs.findIndex(({ id }) => id === first),
        rungs.findIndex(({ id }) => id === second),
      ];
      const [challenger, defender] = [rungs[from], rungs[to]];
      if (!challenger || !defender || from < to) continue;
      if (competition.settings.ladderMove === 'swap') [rungs[to], rungs[from]] = [challenger, defender];
      else rungs.splice(to, 0, ...rungs.splice(from, 1));
    }
    return rungs;
  });
}

/** Players challenge those above them, and climb if they win. */
export const ladder: FormatDefinition = {
  ...traitsOf('ladder'),

  nextRound: () => refused('wrongFormat', 'A ladder has no rounds: its players challenge each other.'),
  plannedRounds: () => null,

  rank(competition, table) {
    const lines = new Map(table.map((line) => [line.entrant, line]));
    return ladders(competition, this).flatMap((rungs) =>
      [...rungs.filter(({ active }) => active), ...rungs.filter(({ active }) => !active)]
        .flatMap(({ id }) => lines.get(id) ?? [])
        .map((line, index) => ({ ...line, place: index + 1 })),
    );
  },

  setUpWarnings(competition) {
    return divisionsOf(competition, this).map(loneWarning);
  },
};
