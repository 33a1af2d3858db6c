import { playersOf } from '@sandtable/competition';
import { entryTermsOf } from './entry-terms';
import { LoadedCompetition } from './loaded-competition';

/** The rows of a competition's two long lists that a change may alter. */
export interface Touched {
  gameId: string;
  entrantId: string | undefined;
}

/** Any change ends by giving out final places and free places, which may alter any entrant. */
function mayAlterAnybody(competition: LoadedCompetition): boolean {
  return (
    competition.record.status === 'finished' ||
    (competition.waiting.length > 0 && entryTermsOf(competition).takesEntries)
  );
}

/** A copy of a shared competition, to change. The rows that are not `touched` stay frozen, and cost nothing to save. */
export function workingCopyOf(shared: LoadedCompetition, touched?: Touched): LoadedCompetition {
  const only = mayAlterAnybody(shared) ? undefined : touched;
  const copies = <Row extends object>(rows: Row[]): Row[] => rows.map((row) => ({ ...row }));
  const withCopy = <Row extends { id: string }>(rows: Row[], id: string | undefined): Row[] => {
    const at = rows.findLastIndex((row) => row.id === id);
    return at < 0 ? [...rows] : rows.with(at, { ...(rows[at] as Row) });
  };
  const copy = new LoadedCompetition(
    { ...shared.record },
    only ? withCopy(shared.entrants, only.entrantId) : copies(shared.entrants),
    copies(shared.rounds),
    only ? withCopy(shared.games, only.gameId) : copies(shared.games),
  );
  // The result of an earlier round may be carried into a bracket.
  const game = only && shared.games.findLast(({ id }) => id === only.gameId);
  return Object.assign(copy, {
    onlyConcerns: game?.round === shared.record.currentRound ? playersOf(game) : undefined,
    teams: copies(shared.teams),
    matches: copies(shared.matches),
    waiting: copies(shared.waiting),
  });
}
