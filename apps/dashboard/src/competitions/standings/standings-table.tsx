import { groupBy } from '@sandtable/battle';
import { traitsOf, scoringOf, tieBreakOrder } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Badge, DataTable, Section, type Column } from '../../ui';
import styles from '../competitions.module.css';
import type { Competition, CompetitionProps, Standing } from '../data/competition';
import { WithArmyLink } from '../lists/army-link';
import { PlayerLink } from '../rounds/players';
import { signedFigure, tieBreakWords } from '../scoring/scoring-words';
import { figure } from '../words';
import { ChallengeButton } from './challenge-button';

const COUNTS = [
  { field: 'played', header: 'P', meaning: 'Games played', always: true },
  { field: 'wins', header: 'W', meaning: 'Won', always: true },
  { field: 'draws', header: 'D', meaning: 'Drawn', always: true },
  { field: 'losses', header: 'L', meaning: 'Lost', always: true },
  { field: 'byes', header: 'Bye', meaning: 'Byes', always: false },
  { field: 'forfeitWins', header: 'F+', meaning: 'Won by forfeit', always: false },
  { field: 'forfeits', header: 'F−', meaning: 'Forfeited', always: false },
  {
    field: 'missed',
    header: 'Out',
    meaning: 'Rounds missed by entering late or dropping out',
    always: false,
  },
] as const;

/** The lines of each division, with its title if there are several. */
export function divisionsOf<Line extends { division: number }>(
  lines: readonly Line[],
): { title: string | undefined; lines: Line[] }[] {
  const divisions = groupBy([...lines], ({ division }) => division);
  return [...divisions].map(([division, members]) => ({
    title: divisions.size > 1 ? `Division ${division}` : undefined,
    lines: members,
  }));
}

export function isDivided({ format, counts }: Competition): boolean {
  return traitsOf(format).hasDivisions && counts.divisions.length > 1;
}

export function countsIn(
  standings: readonly Record<(typeof COUNTS)[number]['field'], number>[],
): (typeof COUNTS)[number][] {
  return COUNTS.filter(({ field, always }) => always || standings.some((line) => line[field] > 0));
}

export function tieBreaksIn({ format, plan: { settings } }: Competition): ReturnType<typeof tieBreakWords>[] {
  return traitsOf(format).hasChallenges
    ? []
    : tieBreakOrder(settings).map((each) => tieBreakWords(scoringOf(settings), each));
}

/** A dash while the score is secret. */
export function tieBreakFigure({ allTieBreaks }: Standing, index: number): string {
  const value = allTieBreaks[index]?.value ?? null;
  return value === null ? '–' : figure(value);
}

const ADJUSTED = 'Bonuses, penalties and event scores that the points include';

function isAdjusted(lines: readonly Standing[]): boolean {
  return lines.some(({ adjustment }) => adjustment !== 0);
}

export function Movement({ movement }: Pick<Standing, 'movement'>): ReactNode {
  return (
    movement &&
    (movement === 'promoted' ? <Badge tone="accent">▲ Up</Badge> : <Badge tone="danger">▼ Down</Badge>)
  );
}

function Who({ line: { entrant, movement, played } }: { line: Standing }): ReactNode {
  return (
    <>
      <WithArmyLink entrant={entrant}>
        <PlayerLink entrant={entrant} />
      </WithArmyLink>{' '}
      {!entrant.active && <Badge>Dropped</Badge>}
      {played > 0 && <Movement movement={movement} />}
    </>
  );
}

function columnsOf(
  competition: Competition,
  lines: readonly Standing[],
  onPaper: boolean,
): (Column<Standing> | false)[] {
  const { format, challengeable } = competition;
  const canChallenge = !onPaper && challengeable.length > 0;
  return [
    { header: 'Place', numeric: true, cell: ({ place }) => place },
    { header: 'Player', main: true, cell: (line) => <Who line={line} /> },
    canChallenge && {
      header: 'Actions',
      actions: true,
      cell: ({ entrant }) => challengeable.includes(entrant.id) && <ChallengeButton opponent={entrant} />,
    },
    scoringOf(competition.plan.settings).winsFirst && {
      header: 'Wins',
      meaning: 'With byes and wins by forfeit',
      numeric: true,
      cell: ({ roundsWon }) => <strong>{roundsWon}</strong>,
    },
    !traitsOf(format).hasChallenges && {
      header: 'Points',
      numeric: true,
      cell: ({ points }) => <strong>{figure(points)}</strong>,
    },
    isAdjusted(lines) && {
      header: '±',
      meaning: ADJUSTED,
      numeric: true,
      cell: ({ adjustment }) => adjustment !== 0 && signedFigure(adjustment),
    },
    ...tieBreaksIn(competition).map(({ short, name }, index) => ({
      header: short,
      meaning: name,
      numeric: true,
      cell: (line: Standing) => tieBreakFigure(line, index),
    })),
    ...countsIn(lines).map(({ field, header, meaning }) => ({
      header,
      meaning,
      numeric: true,
      cell: (line: Standing) => line[field],
    })),
  ];
}

interface StandingsProps extends CompetitionProps {
  lines: readonly Standing[];
  /** Every row, and no buttons. */
  onPaper?: boolean;
}

export function StandingsTables({ competition, lines, onPaper = false }: StandingsProps): ReactNode {
  const divided = isDivided(competition);
  const hasTitle = divided || competition.teamSize !== null;
  return divisionsOf(lines).map(({ lines: rows }) => {
    const title = `Division ${rows[0]?.division}`;
    const table = (
      <DataTable
        key={title}
        label={divided ? `Standings of ${title.toLowerCase()}` : 'Standings'}
        rows={rows}
        keyOf={({ entrant }) => entrant.id}
        toneOf={({ entrant }) => !onPaper && entrant.id === competition.me?.id && 'accent'}
        columns={columnsOf(competition, lines, onPaper)}
        pageSize={onPaper ? Infinity : undefined}
      />
    );
    return hasTitle ? (
      <Section key={title} title={divided ? title : 'Players'}>
        {table}
      </Section>
    ) : (
      table
    );
  });
}

/** What each short heading means, with the tie-breaks in the order in which they are tried. */
export function StandingsKey({ competition, lines }: StandingsProps): ReactNode {
  const counts = countsIn(lines);
  return (
    <dl className={styles.terms} aria-label="Key to the standings">
      {isAdjusted(lines) && (
        <>
          <dt>±</dt>
          <dd>{ADJUSTED}.</dd>
        </>
      )}
      {tieBreaksIn(competition).flatMap(({ short, name, meaning }, index) => [
        <dt key={index}>{short}</dt>,
        <dd key={`${index} means`}>
          Tie-break {index + 1}: {name}. {meaning}
        </dd>,
      ])}
      <dt>Games</dt>
      <dd>{counts.map(({ header, meaning }) => `${header}: ${meaning.toLowerCase()}`).join(' · ')}</dd>
    </dl>
  );
}
