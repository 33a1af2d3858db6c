import type { Competition } from '../data/competition';
import type { Pairings } from '../data/pages';
import type { BoardProps } from './board';
import { divisionsOf } from '../standings/standings-table';
import { figure } from '../words';
import { teamLines } from '../standings/team-standings';
import { teamTieBreakHeadings } from '../teams/tie-break-words';
import { scoreInWords, tableRange, byTables } from '../teams/words';

export function matchesBoard({ matches }: Pairings): BoardProps {
  const rows = byTables(matches).map((match) => ({
    key: match.id,
    faded: match.result !== null,
    cells: [
      <b key="tables">{tableRange(match)}</b>,
      match.first.name,
      match.step ? 'Pairing' : match.second && <b key="score">{scoreInWords(match) || 'v'}</b>,
      match.second?.name ?? 'Bye',
    ],
  }));
  return {
    title: 'Matches',
    columns: [
      matches.some(({ tables }) => tables.length > 0) ? ['Tables', '5em'] : ['', '0'],
      ['Team', 'auto'],
      ['Score', '6.4em'],
      ['Team', 'auto'],
    ],
    groups: [{ rows }],
  };
}

export function teamStandingsBoard(competition: Competition): BoardProps {
  const [tieBreak] = teamTieBreakHeadings(competition.plan.settings);
  return {
    title: 'Team standings',
    columns: [
      ['Place', '4.2em'],
      ['Team', 'auto'],
      ['Points', '5em'],
      [tieBreak?.header ?? '', '6.4em'],
    ],
    groups: divisionsOf(teamLines(competition)).map(({ title, lines }) => ({
      title,
      rows: lines.map(({ team, place, points, allTieBreaks: [first] }) => ({
        key: team.id,
        faded: team.dropped,
        cells: [
          place,
          team.name,
          <b key="points">{figure(points)}</b>,
          first && first.value !== null ? figure(first.value) : '',
        ],
      })),
    })),
  };
}

/** In a team event, a board about the teams takes turns with one about the players, if that has any rows. */
export function takingTurns(
  teams: BoardProps | false,
  players: BoardProps,
  turn: number,
): BoardProps & { turn: number } {
  if (!teams) return { ...players, turn };
  if (players.groups.every(({ rows }) => rows.length === 0)) return { ...teams, turn };
  return { ...(turn % 2 === 0 ? teams : players), turn: Math.floor(turn / 2) };
}
