'use client';

import { useState, type ReactNode } from 'react';
import { useRead } from '../../api/use-read';
import {
  ButtonLink,
  Card,
  Choices,
  DataTable,
  dayInWords,
  EmptyState,
  Loaded,
  Page,
  PageHeader,
  Section,
  signed,
  TextLink,
} from '../../ui';
import { gameInWords } from '../challenges/words';
import players from '../players/players.module.css';
import { RatingCard } from '../players/rating-card';
import { CoachTheRest } from './coach-the-rest';
import { MyRecord, RESULT_NAMES, type OwnGame, type OwnRecord } from './operations';
import { ResultsChart } from './results-chart';

const GROUPINGS = [
  { value: 'byGame', label: 'Game' },
  { value: 'bySide', label: 'Side' },
  { value: 'byOpponent', label: 'Opponent' },
] as const;

const accuracyInWords = (accuracy: number | null): string =>
  accuracy === null ? '–' : `${Math.round(accuracy)}%`;

function Tallies({ record }: { record: OwnRecord }): ReactNode {
  const [by, setBy] = useState<(typeof GROUPINGS)[number]['value']>('byGame');
  return (
    <Section
      title="Results"
      actions={<Choices label="Results by" hideLabel options={GROUPINGS} value={by} onChange={setBy} />}
    >
      <DataTable
        label="Results"
        rows={record[by]}
        keyOf={(_tally, index) => index}
        pageSize={10}
        columns={[
          {
            header: GROUPINGS.find(({ value }) => value === by)?.label ?? '',
            main: true,
            cell: ({ name }) => name,
          },
          { header: 'W', meaning: 'Won', numeric: true, cell: ({ wins }) => wins },
          { header: 'D', meaning: 'Drawn', numeric: true, cell: ({ draws }) => draws },
          { header: 'L', meaning: 'Lost', numeric: true, cell: ({ losses }) => losses },
          { header: 'Accuracy', numeric: true, cell: ({ accuracy }) => accuracyInWords(accuracy) },
        ]}
      />
    </Section>
  );
}

function Games({ games }: { games: OwnGame[] }): ReactNode {
  return (
    <DataTable
      label="Your games"
      cards
      rows={games}
      keyOf={({ id }) => id}
      pageSize={25}
      columns={[
        {
          header: 'Game',
          main: true,
          cell: (game) => {
            const title = gameInWords(game) + (game.competition ? `, in ${game.competition}` : '');
            return game.battleId ? <TextLink href={`/battles/${game.battleId}`}>{title}</TextLink> : title;
          },
        },
        { header: 'Day', cell: ({ at }) => dayInWords(at) },
        { header: 'Side', cell: ({ side }) => side ?? '–' },
        { header: 'Against', cell: ({ opponent }) => opponent },
        { header: 'Result', cell: ({ result }) => RESULT_NAMES[result] },
        {
          header: 'Rating',
          numeric: true,
          cell: ({ ratingChange }) => (ratingChange === null ? '–' : signed(Math.round(ratingChange))),
        },
        {
          header: 'Accuracy',
          numeric: true,
          cell: ({ coaching, accuracy }) =>
            coaching === 'working' ? 'Coaching…' : accuracyInWords(accuracy),
        },
      ]}
    />
  );
}

function Parts({ record, refresh }: { record: OwnRecord; refresh(): void }): ReactNode {
  const { games, clubs, isComplete } = record;
  if (games.length === 0) {
    return (
      <EmptyState title="No finished games yet" text="Your results, ratings and accuracy will appear here.">
        <ButtonLink tone="primary" href="/new">
          Start a battle
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <>
      <Section
        title="Over time"
        hint={`Accuracy is the coach's mark for your orders, whatever the dice did.${isComplete ? '' : ` These are your latest ${games.length} games.`}`}
        actions={<CoachTheRest games={games} refresh={refresh} />}
      >
        <Card>
          <ResultsChart games={games.toReversed()} />
        </Card>
      </Section>
      <Tallies record={record} />
      {clubs.map(({ club, ratings }) => (
        <Section key={club.id} title={`Ratings in ${club.name}`}>
          <div className={players.ratings}>
            {ratings.map((rating) => (
              <RatingCard key={rating.ruleset.id} rating={rating} />
            ))}
          </div>
        </Section>
      ))}
      <Section title="Games">
        <Games games={games} />
      </Section>
    </>
  );
}

export function RecordPage(): ReactNode {
  const reading = useRead(MyRecord, {});
  return (
    <Page>
      <PageHeader title="My record" back={{ href: '/my-games', label: 'My games' }} />
      <Loaded reading={reading} what="your record">
        {({ myRecord }) => <Parts record={myRecord} refresh={reading.refresh} />}
      </Loaded>
    </Page>
  );
}
