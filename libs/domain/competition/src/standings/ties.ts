import { groupBy, listed } from '@sandtable/battle';
import { formatOf } from '../formats/formats';
import type { Competition, Tie } from '../model/competition';
import { unfinished } from '../pairing/next-round';
import { pointsTable } from '../scoring/points-table';

const MOST_NAMED = 8;

/** Shared places that a cut, or a league that ended now, would divide. None while a game is open. */
export function tiesOf(competition: Competition): Tie[] {
  const { settings, rounds } = competition;
  const format = formatOf(settings.format);
  if (rounds.length === 0 || unfinished(competition) || !format.advancement?.isDue(competition)) return [];
  const table = pointsTable(competition, format);
  const stakes = format.advancement.stakes(competition, table);
  const staying = new Map(competition.entrants.filter(({ active }) => active).map((each) => [each.id, each]));
  return [...groupBy(table, ({ division, place }) => `${division} ${place}`).values()].flatMap((lines) => {
    const level = lines.flatMap(({ entrant }) => staying.get(entrant) ?? []);
    const fates = groupBy(level, ({ id }) => stakes.get(id));
    if (fates.size < 2) return [];
    const names = (players: typeof level): string =>
      players.length > MOST_NAMED ? `${players.length} players` : listed(players.map(({ name }) => name));
    const outcomes = [...fates].flatMap(([stake, players]) =>
      stake ? [`${names(players)} will ${stake}`] : [],
    );
    const chosen = level.every(({ tieRank }) => tieRank);
    const why = chosen ? "By an organiser's choice" : 'Unless an organiser chooses otherwise';
    const message = `${names(level)} are level on points and on every tie-break. ${why}, ${outcomes.join(', and ')}.`;
    return [{ message, entrants: level.map(({ id }) => id), chosen }];
  });
}
