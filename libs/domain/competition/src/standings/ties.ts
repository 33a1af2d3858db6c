import { groupBy, listed } from '@sandtable/battle';
import type { Competition, Tie } from '../model/competition';
import { activeIds, isOpen, knockoutRounds } from '../model/games';
import type { Standing } from '../model/tables';
import { pointsTable } from './points-table';
import { movementsOf } from './promotion';

const MOST_NAMED = 8;

/** What each player's position earns, as the end of a sentence. Most earn nothing. */
function stakesOf(competition: Competition, table: Standing[]): Map<string, string> {
  const { format, topCut, promoted } = competition.settings;
  const active = activeIds(competition);
  if (format === 'league') {
    const movements = [...movementsOf(table, promoted, active)];
    return new Map(movements.map(([id, movement]) => [id, `be ${movement}`]));
  }
  const through = table.filter(({ entrant }) => active.has(entrant)).slice(0, topCut ?? 0);
  return new Map(through.map(({ entrant }) => [entrant, 'make the cut']));
}

function isAtCut(competition: Competition): boolean {
  const { settings, rounds } = competition;
  if (rounds.length === 0 || rounds.some(({ games }) => games.some(isOpen))) return false;
  if (settings.format === 'league') return true;
  const isSwissOver = settings.format === 'swiss' && rounds.length >= settings.rounds;
  return isSwissOver && settings.topCut !== null && knockoutRounds(competition).length === 0;
}

/** Shared places that a cut, or a league that ended now, would divide. None while a game is open. */
export function tiesOf(competition: Competition): Tie[] {
  if (!isAtCut(competition)) return [];
  const table = pointsTable(competition);
  const stakes = stakesOf(competition, table);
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
