import { groupBy } from '@sandtable/battle';
import { cheapestMatching, pairsApart } from '../matching/cheapest-matching';
import type { Competition, Entrant, Round } from '../model/competition';
import { divisionOf, divisionsOf } from '../model/divisions';
import type { FormatTraits } from '../model/format-traits';
import { activeIds, byeFor, gameBetween } from '../model/games';
import { seedsOf } from '../model/starting-order';
import { History, inSideOrder, meetings, type PlayerHistory } from './history';

export const LARGEST_DIVISION = 128;

type Sides = [string, string];

/** The circle method: one seat stays while the rest turn. In an odd field that seat is empty. */
function scheduled(seats: PlayerHistory[], index: number, legs: number): [PlayerHistory, PlayerHistory][] {
  const turning = seats.length - 1 + (seats.length % 2);
  if (index >= turning * legs) return [];
  const turn = index % turning;
  const isReturnLeg = index >= turning;
  return Array.from({ length: (turning + 1) / 2 }).flatMap((_, step): [PlayerHistory, PlayerHistory][] => {
    const one = seats[(turn + step) % turning];
    const other = seats[step === 0 ? turning : (turn - step + turning) % turning];
    const isEven = (step === 0 ? turn : step) % 2 === 0;
    return one && other ? [isEven === isReturnLeg ? [other, one] : [one, other]] : [];
  });
}

/** As many as possible of the games that late entries, returns and swaps have left owing. */
function catchUp(free: PlayerHistory[], legs: number): Sides[] {
  const isOwed = (a: number, b: number): boolean => {
    const [one, other] = [free[a], free[b]];
    return one !== undefined && other !== undefined && meetings(one, other) < legs;
  };
  const size = free.length + (free.length % 2);
  return cheapestMatching({
    size,
    cost: (a, b) => (isOwed(a, b) ? 0n : 1n),
    leastCost: () => 0n,
    kindOf: () => 'player',
    likely: pairsApart(size, [1]),
  })
    .filter(([a, b]) => isOwed(a, b))
    .map(([a, b]) => inSideOrder(free[a] as PlayerHistory, free[b] as PlayerHistory));
}

function pairDivision(
  members: PlayerHistory[],
  seats: PlayerHistory[],
  index: number,
  legs: number,
): { pairs: Sides[]; resting: string[] } {
  const planned = scheduled(seats, index, legs)
    .filter(([one, other]) => meetings(one, other) < legs && (one.entrant.active || other.entrant.active))
    .map(([one, other]): Sides =>
      one.brings === other.brings ? [one.entrant.id, other.entrant.id] : inSideOrder(one, other),
    );
  const freeAfter = (pairs: Sides[]): PlayerHistory[] => {
    const busy = new Set(pairs.flat());
    return members.filter(({ entrant }) => entrant.active && !busy.has(entrant.id));
  };
  const pairs = [...planned, ...catchUp(freeAfter(planned), legs)];
  return { pairs, resting: pairs.length > 0 ? freeAfter(pairs).map(({ entrant }) => entrant.id) : [] };
}

export function isTooLarge(division: Entrant[]): boolean {
  return division.filter(({ active }) => active).length > LARGEST_DIVISION;
}

/** The rounds of a round robin or league that are not yet published, with no tables. */
export function* roundsToCome(competition: Competition, format: FormatTraits): Generator<Round, undefined> {
  const { settings, rounds } = competition;
  const entrants = divisionsOf(competition, format);
  if (entrants.some(isTooLarge)) return;
  const history = new History(competition);
  const active = activeIds(competition);
  const seeds = seedsOf(competition);
  const seated = groupBy(
    seeds.map((id) => history.of(id)),
    ({ entrant }) => divisionOf(entrant, format),
  );
  const divisions = entrants.map((members) => ({
    members: members.map(({ id }) => history.of(id)),
    seats: seated.get(divisionOf(members[0] as Entrant, format)) ?? [],
  }));

  for (let index = rounds.length; ; index++) {
    const paired = divisions.map(({ members, seats }) => pairDivision(members, seats, index, settings.legs));
    const played = paired
      .flatMap(({ pairs }) => pairs)
      .map((sides, at) => gameBetween(sides, at + 1, active));
    if (played.length === 0) return;
    const byes = paired.flatMap(({ resting }) => resting).map((id, at) => byeFor(id, played.length + at + 1));
    for (const game of played) history.add(game);
    yield { number: index + 1, stage: 'main', seeds: index === 0 ? seeds : [], games: [...played, ...byes] };
  }
}
