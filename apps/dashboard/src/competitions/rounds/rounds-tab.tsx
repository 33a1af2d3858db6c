import { traitsOf } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { Checkbox, Choices, EmptyState, Loaded, Row, Section, Stack, timeInWords } from '../../ui';
import type { CompetitionProps, Round, RoundProps } from '../data/competition';
import { GamePage } from '../data/pages';
import { useScope } from '../data/scope';
import { usePart } from '../data/use-part';
import { isOpen } from '../game-words';
import { FoldedMission } from '../games/mission';
import { useNumberedPages } from '../paging';
import { WORTH_SEARCHING } from '../search';
import { ExportButton, ImportButton } from '../spreadsheets';
import { DraftTable } from './draft-table';
import { Fixtures } from './fixtures';
import { GamesTable } from './games-table';
import { RoundTimer } from './round-timer';
import { DeadlineButton, RoundTools } from './round-tools';
import styles from './rounds.module.css';
import { DraftMatches, Matches } from './matches';

const WORTH_FILTERING = 6;
const MATCHES_ON_A_PAGE = 16;

export function aboutRound({ scenario, startsAt, deadline }: Round): string {
  return [
    scenario?.name,
    startsAt && `From ${timeInWords(startsAt)}`,
    deadline && `Due by ${timeInWords(deadline)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function cautionFor({ competition: { rounds, format }, round }: RoundProps): string | undefined {
  const later = rounds.filter(({ number, status }) => number > round.number && status !== 'draft');
  if (traitsOf(format).isKnockout || round.stage === 'cut') {
    return later.length > 0
      ? 'If the winner changes, so does the next game in the bracket, and any result of it is void.'
      : undefined;
  }
  const cut = later.find(({ stage }) => stage === 'cut');
  if (!cut) return undefined;
  return cut.decided > 0
    ? 'The cut is under way, and keeps its seeds.'
    : 'If this changes the seeds, the cut is drawn again, even where its games have begun.';
}

function OneRound({ competition, round }: RoundProps): ReactNode {
  const { canOrganise, counts, me } = competition;
  const hasTeams = competition.teamSize !== null;
  const [onlyOpen, setOnlyOpen] = useState(false);
  const { window, box, pager } = useNumberedPages(
    'Find a player or a table',
    hasTeams ? MATCHES_ON_A_PAGE : undefined,
  );
  const reading = usePart(GamePage, { ...window, round: round.number, only: onlyOpen ? 'open' : null });
  const draft = round.status === 'draft';
  const length = draft && hasTeams ? 0 : round.decided + round.unreported;
  const caution = cautionFor({ competition, round });
  return (
    <Section
      title={draft ? `${round.name}, draft` : round.name}
      hint={aboutRound(round)}
      actions={
        <>
          {!draft && length >= WORTH_FILTERING && (
            <Checkbox label="Only games with no result" checked={onlyOpen} onChange={setOnlyOpen} />
          )}
          {box(length)}
          {!canOrganise && !me && round.unreported > 0 && round.timer?.running && (
            <RoundTimer timer={round.timer} />
          )}
        </>
      }
    >
      <FoldedMission mission={round.mission} />
      <Loaded reading={reading} what="the pairings">
        {({ page }) => (
          <>
            {hasTeams ? (
              draft ? (
                <DraftMatches competition={competition} round={round} page={page} />
              ) : (
                <Matches competition={competition} page={page} caution={caution} />
              )
            ) : draft ? (
              <DraftTable competition={competition} round={round} page={page} />
            ) : (
              <GamesTable
                label="Pairings"
                games={page.games}
                organising={canOrganise}
                caution={caution}
                divided={counts.divisions.length > 1}
                empty="No game matches."
              />
            )}
            {pager(page)}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Challenges({ competition: { rounds, canOrganise } }: CompetitionProps): ReactNode {
  const { window, box, pager } = useNumberedPages('Find a player');
  return (
    <Stack>
      {rounds.length >= WORTH_SEARCHING && <Row>{box(rounds.length)}</Row>}
      <Loaded reading={usePart(GamePage, window)} what="the challenges">
        {({ page }) => (
          <>
            {' '}
            <GamesTable
              label="Challenges"
              games={page.games}
              organising={canOrganise}
              deadlines
              moreTools={(game) => {
                const challenge = rounds.find(({ number }) => number === game.round);
                return challenge && isOpen(game) && <DeadlineButton round={challenge} />;
              }}
              empty="No challenge matches."
            />
            {pager(page)}
          </>
        )}
      </Loaded>
    </Stack>
  );
}

export function RoundsTab({ competition }: CompetitionProps): ReactNode {
  const { id, key, refresh } = useScope();
  const { rounds, canOrganise, format } = competition;
  const [chosen, choose] = useState<number>();
  const round = rounds.find(({ number }) => number === chosen) ?? rounds.at(-1);
  const importing = canOrganise && !traitsOf(format).hasChallenges && (
    <ImportButton kind="results" id={id} onImported={refresh} />
  );
  if (!round) {
    return (
      <EmptyState
        title="No pairings yet"
        text={
          traitsOf(format).hasChallenges
            ? 'Challenges appear here as they are made.'
            : 'They appear here as soon as the first round is published.'
        }
      >
        {importing}
      </EmptyState>
    );
  }
  return (
    <Stack gap={4}>
      {traitsOf(format).hasChallenges ? (
        <Challenges competition={competition} />
      ) : (
        <>
          {rounds.length > 1 && (
            <Row>
              <Choices
                label="Round"
                hideLabel
                options={rounds.map(({ number, name }) => ({ value: number, label: name }))}
                value={round.number}
                onChange={choose}
              />
            </Row>
          )}
          <OneRound key={round.number} competition={competition} round={round} />
        </>
      )}
      <Row className={styles.tools}>
        <Row>
          {importing}
          <ExportButton table="pairings" id={id} linkKey={key}>
            Export pairings
          </ExportButton>
          <ExportButton table="results" id={id} linkKey={key}>
            Export results
          </ExportButton>
        </Row>
        {canOrganise && !traitsOf(format).hasChallenges && (
          <RoundTools competition={competition} round={round} />
        )}
      </Row>
      <Fixtures competition={competition} />
    </Stack>
  );
}
