import type { Competition, Game, Round } from '../model/competition';
import type { FormatTraits } from '../model/format-traits';
import { isPlayed, knockoutRounds, turnedRound } from '../model/games';
import { seedsOf } from '../model/starting-order';
import type { BracketMatch, BracketPlace, BracketRound } from '../model/tables';

/** Who comes to a match: a player, nobody (null), or it is not known yet (undefined). */
type Slot = BracketPlace | null | undefined;
type Decision = Pick<BracketMatch, 'winner' | 'decidedBy'>;

const OPEN: Decision = { winner: null, decidedBy: null };

export function roundsFor(players: number): number {
  return Math.ceil(Math.log2(Math.max(2, players)));
}

/** 1, 8, 4, 5, 2, 7, 3, 6: the top seeds meet last, and get any byes. */
function seedOrder(rounds: number): number[] {
  return rounds === 0 ? [1] : seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}

function decide(one: Slot, other: Slot, game: Game | undefined): Decision {
  if (one === undefined || other === undefined) return OPEN;
  if (!one || !other) return { winner: (one ?? other)?.entrant ?? null, decidedBy: 'bye' };
  const [higher, lower] = one.seed < other.seed ? [one.entrant, other.entrant] : [other.entrant, one.entrant];
  if (!game?.result || ![game.first, game.second].every((id) => id === higher || id === lower)) return OPEN;
  const { outcome, ...points } = game.first === higher ? game.result : turnedRound(game.result);
  if (outcome === 'bothForfeited') return { winner: null, decidedBy: 'forfeit' };
  if (outcome !== 'draw') {
    const winner = outcome === 'firstWon' || outcome === 'secondForfeited' ? higher : lower;
    return { winner, decidedBy: isPlayed(outcome) ? 'play' : 'forfeit' };
  }
  const lead = points.firstVictoryPoints - points.secondVictoryPoints;
  return { winner: lead < 0 ? lower : higher, decidedBy: lead === 0 ? 'seed' : 'victoryPoints' };
}

function nameOf(matches: number): string {
  return { 1: 'Final', 2: 'Semi-finals', 4: 'Quarter-finals' }[matches] ?? `Round of ${2 * matches}`;
}

export function bracketOf(seeds: string[], firstRound: number, published: Round[]): BracketRound[] {
  const count = roundsFor(seeds.length);
  let slots = seedOrder(count).map((seed): Slot => {
    const entrant = seeds[seed - 1];
    return entrant === undefined ? null : { entrant, seed };
  });
  return Array.from({ length: count }, (_, index) => {
    const games = new Map(published[index]?.games.map((game) => [game.number, game]));
    const matches = Array.from({ length: slots.length / 2 }, (_, at): BracketMatch => {
      const [upper, lower] = [slots[2 * at], slots[2 * at + 1]];
      return {
        game: at + 1,
        upper: upper ?? null,
        lower: lower ?? null,
        ...decide(upper, lower, games.get(at + 1)),
      };
    });
    slots = matches.map(({ upper, lower, winner, decidedBy }) =>
      decidedBy === null ? undefined : ([upper, lower].find((place) => place?.entrant === winner) ?? null),
    );
    return { round: firstRound + index, name: nameOf(matches.length), matches };
  });
}

/** The whole bracket of a knockout, or of a cut that has begun, with the rounds to come. */
export function currentBracket(competition: Competition, format: FormatTraits): BracketRound[] {
  const published = knockoutRounds(competition, format);
  const [first] = published;
  if (first) return bracketOf(first.seeds, first.number, published);
  const seeds = format.isKnockout ? seedsOf(competition) : [];
  return seeds.length < 2 ? [] : bracketOf(seeds, 1, []);
}

export function isDecided(rounds: BracketRound[]): boolean {
  return Boolean(rounds.at(-1)?.matches[0]?.decidedBy);
}
