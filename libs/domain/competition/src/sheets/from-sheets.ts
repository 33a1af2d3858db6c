import { groupBy } from '@sandtable/battle';
import type { Competition, Entrant } from '../model/competition';
import { nameKey } from '../model/names';
import { settingsSchema, type Points, type Settings } from '../model/settings';
import { byName, nearNames } from './near-names';
import type { RowPlan } from './plan';
import type { PlayerLine } from './players';
import { planResults } from './results-plan';
import { namesIn, type ResultLine } from './results';

function entrantOf(name: string, { club, side, rating, dropped }: PlayerLine['facts']): Entrant {
  return {
    id: name,
    name,
    club: club ?? null,
    side: side ?? null,
    rating: rating ?? null,
    division: 1,
    active: !dropped,
  };
}

/**
 * Those who have results but are no longer listed have dropped. A name that is near that of a player with no game in
 * the same round is a misspelling instead, and is left to be reported. So is every name if none is listed.
 */
function leavers(players: readonly PlayerLine[], results: readonly ResultLine[]): string[] {
  const listed = byName(players);
  const near = nearNames(players.map(({ name }) => name));
  const seats = results.flatMap((line) => namesIn(line).map((name) => ({ name, round: line.round })));
  if (!seats.some(({ name }) => listed(name))) return [];
  const taken = new Set(seats.map(({ name, round }) => `${round} ${listed(name)?.name}`));
  const isSlip = ({ name, round }: (typeof seats)[number]): boolean =>
    near(name).some((meant) => !taken.has(`${round} ${meant}`));
  return [
    ...groupBy(
      seats.filter(({ name }) => !listed(name)),
      ({ name }) => nameKey(name),
    ).values(),
  ]
    .filter((ofName) => !ofName.every(isSlip))
    .map(([{ name }]) => name);
}

/** A Swiss that exists only as two sheets. Each entrant's id is their name. */
export function swissFromSheets(
  players: readonly PlayerLine[],
  results: readonly ResultLine[],
  seed: number,
  scoring: Partial<Pick<Settings, 'tieBreaks'>> & { points?: Partial<Points> } = {},
): { competition: Competition; rows: RowPlan[]; left: string[] } {
  const left = leavers(players, results);
  const entrants = [
    ...players.map(({ name, facts }) => entrantOf(name, facts)),
    ...left.map((name) => entrantOf(name, { dropped: true })),
  ];
  const sides = [
    ...groupBy(
      entrants.flatMap(({ side }) => side ?? []),
      nameKey,
    ).keys(),
  ].sort();
  const settings = settingsSchema.parse({
    ...scoring,
    rounds: 50,
    seeding: entrants.some(({ rating }) => rating !== null) ? 'rating' : 'random',
    sideNames: sides.length === 2 ? sides : [],
  });
  const start = { settings, seed, entrants, rounds: [] };
  const { rows, newRounds } = planResults(start, results);
  return {
    competition: { ...start, rounds: newRounds },
    rows,
    left,
  };
}
