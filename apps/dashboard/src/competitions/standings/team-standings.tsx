import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Badge, DataTable, Section } from '../../ui';
import type { Competition, CompetitionProps } from '../data/competition';
import { countsIn, divisionsOf, Movement } from './standings-table';
import { signedFigure } from '../scoring/scoring-words';
import { teamTieBreakHeadings } from '../teams/tie-break-words';
import { figure } from '../words';
import type { Team } from '../data/teams';

type Line = Competition['teamStandings'][number] & { team: Team };

export function teamLines({ teamStandings, teams }: Competition): Line[] {
  const byId = new Map(teams.map((team) => [team.id, team]));
  return teamStandings.map((line) => ({ ...line, team: byId.get(line.entrant) as Team }));
}

export function TeamStandings({ competition, onPaper }: CompetitionProps & { onPaper?: boolean }): ReactNode {
  const { teamStandings, myTeam, format } = competition;
  if (traitsOf(format).isKnockout) return null;
  const tieBreaks = teamTieBreakHeadings(competition.plan.settings);
  const hint =
    tieBreaks.length > 0 &&
    `Ties are parted by ${tieBreaks.map(({ header, meaning }) => `${header} (${meaning.toLowerCase()})`).join(', then ')}.`;
  return divisionsOf(teamLines(competition)).map(({ title, lines }, index) => (
    <Section key={index} title={title ?? 'Teams'} hint={index === 0 && hint}>
      <DataTable
        label={title ? `Team standings of ${title.toLowerCase()}` : 'Team standings'}
        rows={lines}
        keyOf={({ entrant }) => entrant}
        toneOf={({ entrant }) => !onPaper && entrant === myTeam?.id && 'accent'}
        pageSize={onPaper ? Infinity : undefined}
        columns={[
          { header: 'Place', numeric: true, cell: ({ place }) => place },
          {
            header: 'Team',
            main: true,
            cell: ({ team, movement, played }) => (
              <>
                {team.name} {team.dropped && <Badge>Dropped</Badge>}
                {played > 0 && <Movement movement={movement} />}
              </>
            ),
          },
          { header: 'Points', numeric: true, cell: ({ points }) => <strong>{figure(points)}</strong> },
          teamStandings.some(({ adjustment }) => adjustment !== 0) && {
            header: '±',
            meaning: 'Bonuses and penalties',
            numeric: true,
            cell: ({ adjustment }) => adjustment !== 0 && signedFigure(adjustment),
          },
          ...tieBreaks.map((heading, at) => ({
            ...heading,
            numeric: true,
            cell: ({ allTieBreaks }: Line) => {
              const value = allTieBreaks[at]?.value ?? null;
              return value === null ? '–' : figure(value);
            },
          })),
          ...countsIn(teamStandings).map(({ field, header, meaning }) => ({
            header,
            meaning: meaning.replace('Games', 'Matches'),
            numeric: true,
            cell: (line: Line) => line[field],
          })),
        ]}
      />
    </Section>
  ));
}
