import { counted } from '@sandtable/battle';
import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { EmptyState, Hint, Loaded, Row, Stack } from '../../ui';
import type { Competition, CompetitionProps } from '../data/competition';
import { StandingsPage } from '../data/pages';
import { usePart } from '../data/use-part';
import { useNumberedPages } from '../paging';
import { ExportTable } from '../spreadsheets';
import { StandingsKey, StandingsTables } from './standings-table';
import { TeamStandings } from './team-standings';

export function standingsNote({ format, rounds, plan: { settings }, status }: Competition): string {
  if (traitsOf(format).hasChallenges)
    return `A player can challenge up to ${counted(settings.challengeReach, 'place')} above, and takes that place by winning.`;
  const counting = rounds.filter((round) => round.stage === 'main' && round.status !== 'draft');
  const missing = counting.reduce((sum, { unreported }) => sum + unreported, 0);
  const last = counting.at(-1)?.name.toLowerCase();
  const cut =
    traitsOf(format).hasSetRounds && settings.topCut !== null && status !== 'finished'
      ? ` The top ${settings.topCut} go on to the knockout.`
      : '';
  if (!last) return 'Nothing has been played yet.';
  return `${missing > 0 ? `During ${last}, with ${counted(missing, 'result')} to come.` : `After ${last}.`}${cut}`;
}

export function StandingsTab({ competition }: CompetitionProps): ReactNode {
  const { window, box, pager } = useNumberedPages('Find a player');
  const reading = usePart(StandingsPage, window);
  if (competition.counts.entrants === 0)
    return <EmptyState title="No standings yet" text="They appear once there are players." />;
  return (
    <Stack gap={4}>
      <Row gap={4}>
        {box(competition.counts.entrants)}
        <Hint>{reading.data?.page.total === 0 ? 'Nobody matches.' : standingsNote(competition)}</Hint>
      </Row>
      <TeamStandings competition={competition} />
      <Loaded reading={reading} what="the standings">
        {({ page }) => (
          <>
            <StandingsTables competition={competition} lines={page.lines} />
            {pager(page)}
            <StandingsKey competition={competition} lines={page.lines} />
          </>
        )}
      </Loaded>
      <Row>
        <ExportTable table="standings" />
        {competition.teams.length > 0 && (
          <>
            <ExportTable table="teamStandings">Export the teams</ExportTable>
            <ExportTable table="matches">Export the matches</ExportTable>
          </>
        )}
      </Row>
    </Stack>
  );
}
