import { groupBy, sumOf } from '@sandtable/battle';
import { toPlaces } from '../scoring/arithmetic';

/** How placings become a ranking. */
export interface RankingScale {
  /** How many of a player's results count. Null for all. */
  best: number | null;
  /** The club's own points, from first place down. Empty for the usual formula. */
  pointsByPlace: readonly number[];
  /** For each place beyond that table. */
  pointsForOthers: number;
}

/** One player, pair or team that took part in an event. */
export interface Finisher {
  players: string[];
  division: number;
  place: number;
}

export interface RankedEvent {
  id: string;
  weight: number;
  finishers: Finisher[];
}

export interface RankingResult {
  event: string;
  /** In the whole field. */
  place: number;
  /** How many have that place. */
  sharedBy: number;
  field: number;
  /** Before the event's weight. */
  basePoints: number;
  points: number;
  counts: boolean;
}

export interface RankingLine {
  player: string;
  place: number;
  points: number;
  /** The best first. */
  results: RankingResult[];
}

/** House values: a winner gets 40 points and 3 for each in the field, up to 100. */
export const WINNER_POINTS = { base: 40, each: 3, most: 100 } as const;

function pointsFor({ pointsByPlace, pointsForOthers }: RankingScale, place: number, field: number): number {
  if (pointsByPlace.length > 0) return pointsByPlace[place - 1] ?? pointsForOthers;
  const { base, each, most } = WINNER_POINTS;
  return (Math.min(most, base + each * field) * (field + 1 - place)) / field;
}

/** Divisions make one field, the highest first. Those who share a place share the points of the places that they fill. */
function resultsOf(
  { id, weight, finishers }: RankedEvent,
  scale: RankingScale,
): (RankingResult & { player: string })[] {
  const field = finishers.length;
  const ordered = finishers.toSorted((a, b) => a.division - b.division || a.place - b.place);
  let next = 1;
  return [...groupBy(ordered, ({ division, place }) => `${division}/${place}`).values()].flatMap((level) => {
    const [place, sharedBy] = [next, level.length];
    next += sharedBy;
    const places = level.map((_, at) => place + at);
    const basePoints = toPlaces(sumOf(places, (each) => pointsFor(scale, each, field)) / sharedBy, 2);
    const result = {
      event: id,
      place,
      sharedBy,
      field,
      basePoints,
      points: toPlaces(basePoints * weight, 2),
      counts: true,
    };
    return level.flatMap(({ players }) => players.map((player) => ({ ...result, player })));
  });
}

/** Everybody who took part in one of the events, the best first. Of equal results, the earlier event's counts first. */
export function seasonRanking(events: RankedEvent[], scale: RankingScale): RankingLine[] {
  const byPlayer = groupBy(
    events.flatMap((event) => resultsOf(event, scale)),
    ({ player }) => player,
  );
  const lines = [...byPlayer].map(([player, own]) => {
    const results = own
      .toSorted((a, b) => b.points - a.points)
      .map(({ player, ...result }, at) => ({ ...result, counts: at < (scale.best ?? Infinity) }));
    const total = sumOf(results, ({ points, counts }) => (counts ? points : 0));
    return { player, results, points: toPlaces(total, 2) };
  });
  let place = 1;
  return lines
    .sort((a, b) => b.points - a.points)
    .map((line, at) => {
      if (line.points !== lines[at - 1]?.points) place = at + 1;
      return { ...line, place };
    });
}
