import { groupBy } from '@sandtable/battle';
import { seasonRanking, type Finisher, type RankingLine } from '@sandtable/competition';
import type { Caller } from '@sandtable/server-identity';
import { digest, type Cache } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { IS_VISIBLE, visibleTo } from '../access/permissions';
import type { SeasonRankingRow } from './rankings.entities';
import { RANKING_LIMITS } from './rankings.shapes';

interface ListedEvent {
  id: string;
  version: number;
  date: Date;
  ruleset: string;
  entries: number;
}

/** What a season's events come to. Readers share it, so it is never altered. */
export interface SeasonResults {
  lines: RankingLine[];
  /** By event. One that is not finished has none. */
  fields: Map<string, number>;
}

interface Season extends SeasonResults {
  /** The earliest first. */
  events: (ListedEvent & { weight: number })[];
  overLimit: number;
}

/** The club's events that the caller may see, the latest first. All else starts from these, so no other can leak. */
export function visibleEvents(
  manager: EntityManager,
  caller: Caller,
  clubId: string,
): Promise<ListedEvent[]> {
  return manager.query(
    `SELECT id, version, ruleset, (SELECT count(*)::int FROM entrant WHERE competition_id = competition.id) AS entries,
       coalesce(starts_at, (SELECT min(published_at) FROM competition_round WHERE competition_id = competition.id),
         created_at) AS date
     FROM competition WHERE ${IS_VISIBLE} AND club_id = $4 ORDER BY date DESC, id`,
    [...visibleTo(caller), clubId],
  );
}

interface PlacedRow extends Finisher {
  event: string;
  /** Their team, or else their own entry. */
  unit: string;
}

/** Those who are placed, and who played a game or were given one by an opponent's forfeit. A team counts as one. */
async function finishersOf(manager: EntityManager, ids: string[]): Promise<Map<string, Finisher[]>> {
  const rows = await manager.query<PlacedRow[]>(
    `SELECT competition_id AS event, coalesce(team_id, id) AS unit, division, place,
       array_remove(ARRAY[player_id, partner_id], NULL) AS players
     FROM entrant LEFT JOIN (SELECT id AS team_id, json_array_elements_text(members)::uuid AS member
                             FROM team WHERE competition_id = ANY($1)) AS teams ON member = id
     WHERE competition_id = ANY($1) AND place IS NOT NULL AND id IN (
       SELECT unnest(ARRAY[CASE WHEN result->>'outcome' <> 'firstForfeited' THEN first_id END,
                           CASE WHEN result->>'outcome' <> 'secondForfeited' THEN second_id END])
       FROM game WHERE competition_id = ANY($1) AND second_id IS NOT NULL AND result->>'outcome' <> 'bothForfeited')`,
    [ids],
  );
  const units = [...groupBy(rows, ({ unit }) => unit).values()].map((members) => ({
    ...members[0],
    players: members.flatMap(({ players }) => players),
  }));
  return groupBy(units, ({ event }) => event);
}

/** It is worked out once for each set of events, until one of them changes. */
export async function seasonOf(
  manager: EntityManager,
  known: Cache<SeasonResults>,
  rules: SeasonRankingRow['rules'],
  visible: ListedEvent[],
): Promise<Season> {
  const { pickedOnly, from, until, ruleset, events: picked, best, pointsByPlace, pointsForOthers } = rules;
  const scale = { best, pointsByPlace, pointsForOthers };
  const weights = new Map(picked.map(({ competition, weight }) => [competition, weight]));
  const isWithin = (event: ListedEvent): boolean =>
    !pickedOnly &&
    +event.date >= (from ?? 0) &&
    +event.date <= (until ?? Infinity) &&
    event.ruleset === (ruleset ?? event.ruleset);
  const wanted = visible
    .map((event) => ({ ...event, weight: weights.get(event.id) ?? (isWithin(event) ? 1 : 0) }))
    .filter(({ weight }) => weight > 0);
  let entries = 0;
  const events = wanted
    .slice(0, RANKING_LIMITS.events)
    .filter((event) => (entries += event.entries) <= RANKING_LIMITS.entries)
    .reverse();
  const key = digest(JSON.stringify([scale, events]));
  // Not `fetch`: a reader who holds the embedded database's one connection cannot wait for one who needs it.
  let results = known.get(key);
  if (!results) {
    const finishers = await finishersOf(
      manager,
      events.map(({ id }) => id),
    );
    const ranked = events.map(({ id, weight }) => ({ id, weight, finishers: finishers.get(id) ?? [] }));
    const fields = new Map(ranked.map(({ id, finishers }) => [id, finishers.length]));
    known.set(key, (results = { lines: seasonRanking(ranked, scale), fields }));
  }
  return { ...results, events, overLimit: wanted.length - events.length };
}
