import { isOpen } from '@sandtable/competition';
import type { EntrantRecord, LoadedCompetition } from '../model/loaded-competition';
import { teamOf } from '../model/teams';
import type { SharedCompetition } from '../store/competition-cache';
import type { MyStanding } from './pages.shapes';
import type { StandingsCache } from './standings-cache';

/** Whether the latest published round still lacks a result. */
export function isMidRound(competition: LoadedCompetition): boolean {
  const { record, games, matches } = competition;
  return competition.once(
    'mid-round',
    () =>
      games.findLastIndex((game) => game.round === record.currentRound && isOpen(game)) >= 0 ||
      matches.some(({ round, choices }) => round === record.currentRound && choices),
  );
}

/** In a hall, a place means little until the round is over, and following it would wake every phone at each result. */
export async function myStandingOf(
  cache: StandingsCache,
  shared: SharedCompetition,
  me: EntrantRecord | undefined,
): Promise<MyStanding | null> {
  const { competition } = shared;
  const { record, format, published } = competition;
  const isFinished = record.status === 'finished';
  if (!me || (format.isKnockout && !isFinished)) return null;
  const isEarlier = !format.hasDeadlines && published.at(-1)?.stage === 'main' && isMidRound(competition);
  const lines = await competition.once('places', async () => {
    const computed = await (isEarlier ? cache.beforeLatestRound(shared) : cache.of(shared));
    const all = [...computed.standings, ...computed.teamStandings];
    // Before any result, everybody is first.
    return isFinished || format.hasChallenges || all.some(({ points }) => points !== 0) ? all : [];
  });
  const id = teamOf(competition, me.id)?.id ?? me.id;
  const line = lines.find(({ entrant }) => entrant === id);
  const place = isFinished ? me.place : line?.place;
  if (!place) return null;
  return { place, points: line?.points ?? 0, afterRound: isEarlier ? record.currentRound - 1 : null };
}
