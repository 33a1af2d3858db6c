import type { ReactNode } from 'react';
import { DataTable } from '../../ui';
import { GAME_SIDES } from '../game-sides';
import { sideName } from '../game-words';
import type { Match } from '../data/teams';
import { scoreInWords, tableRange, byTables } from '../teams/words';

export function MatchesSheet({ round }: { round: { matches: Match[]; sideNames: string[] } }): ReactNode {
  if (round.matches.length === 0) return null;
  return (
    <DataTable
      label="Matches"
      rows={byTables(round.matches)}
      keyOf={({ id }) => id}
      pageSize={Infinity}
      columns={[
        { header: 'Tables', numeric: true, cell: (match) => <strong>{tableRange(match)}</strong> },
        ...GAME_SIDES.map((side) => ({
          header: sideName(round, side),
          cell: (match: Match) => match[side]?.name ?? 'Bye',
        })),
        { header: 'Score', cell: scoreInWords },
      ]}
    />
  );
}
