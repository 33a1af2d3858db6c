import { groupBy, listed } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Badge, DataTable, Hint, Icon, Notice, Row, Section, Stack } from '../../ui';
import shared from '../competitions.module.css';
import { namesIn, withDetails, type Details, type With, type WithProps } from '../data/details';
import { useScoring } from '../data/scoring-context';
import { SelectField } from '../inputs';
import { ExportTable } from '../spreadsheets';
import { figure, ordinal } from '../words';
import { formulaInWords } from './scoring-words';
import styles from './scoring.module.css';
import { ShowScoresControl } from './show-scores';

type AwardTable = Details['awards'][number];
type Line = AwardTable['lines'][number];

export const AWARD_DETAILS = ['awards', 'names'] as const;
export type AwardDetail = (typeof AWARD_DETAILS)[number];

/** Each award's winners in words, a line for each place that wins it. */
export function winnersOf(competition: With<AwardDetail>): { award: string; winners: string[] }[] {
  const names = namesIn(competition);
  return competition.awards.map(({ name, lines }) => {
    const places = groupBy(
      lines.filter(({ prize }) => prize),
      ({ prize }) => prize ?? 0,
    );
    const winners = [...places].map(
      ([prize, level]) =>
        `${places.size > 1 ? `${ordinal(prize)}: ` : ''}${listed(level.map(({ entrant }) => names.get(entrant) ?? ''))}`,
    );
    return { award: name, winners: winners.length > 0 ? winners : ['No winner'] };
  });
}

function Winners({ competition }: WithProps<AwardDetail>): ReactNode {
  return (
    <ul className={styles.winners} aria-label="Award winners">
      {winnersOf(competition).map(({ award, winners }, index) => (
        <li key={index}>
          <small>
            <Icon name="trophy" size={14} /> {award}
          </small>
          {winners.map((winner) => (
            <strong key={winner}>{winner}</strong>
          ))}
        </li>
      ))}
    </ul>
  );
}

function Working({
  competition,
  index,
  onPaper,
}: WithProps<AwardDetail> & { index: number; onPaper?: boolean }): ReactNode {
  const scoring = useScoring();
  const [award, table] = [scoring.awards[index], competition.awards[index]];
  if (!award || !table) return null;
  const names = namesIn(competition);
  const isOneFigure =
    table.parts.length === 1 && table.parts[0]?.outOf === null && table.parts[0].weight === 1;
  const parts = (isOneFigure ? [] : table.parts).map(({ name, weight, outOf }, at) => ({
    header: name,
    numeric: true,
    cell: ({ figures, worths }: Line) => (
      <span className={styles.cell}>
        {(outOf !== null || weight !== 1) && (
          <span className={styles.figure}>
            {figure(figures[at] ?? 0)}
            {outOf !== null && `/${figure(outOf)}`} × {figure(weight)} =
          </span>
        )}
        {figure(worths[at] ?? 0)}
      </span>
    ),
  }));
  // Paper cannot scroll sideways, so there the parts go one below another.
  const allParts = {
    header: 'Working',
    numeric: true,
    cell: (line: Line) =>
      parts.map(({ header, cell }, at) => (
        <div key={at}>
          {header}: {cell(line)}
        </div>
      )),
  };
  return (
    <Section title={table.name} hint={formulaInWords(scoring, award)}>
      <DataTable
        label={`Working for ${table.name}`}
        rows={table.lines}
        keyOf={({ entrant }) => entrant}
        toneOf={({ prize }) => prize !== null && 'accent'}
        pageSize={onPaper ? Infinity : undefined}
        empty="Nobody is in the running."
        columns={[
          { header: 'Place', numeric: true, cell: ({ place }) => place },
          {
            header: 'Player',
            main: true,
            cell: ({ entrant, prize, passedOver }) => (
              <>
                {names.get(entrant)}{' '}
                {prize && <Badge tone="accent">{prize > 1 ? ordinal(prize) : 'Winner'}</Badge>}
                {passedOver && <Badge>{passedOver}</Badge>}
              </>
            ),
          },
          {
            header: (isOneFigure && table.parts[0]?.name) || 'Total',
            numeric: true,
            cell: ({ total }) => <strong>{figure(total)}</strong>,
          },
          ...(onPaper && parts.length > 1 ? [allParts] : parts),
          ...table.tieBreaks.map((name, at) => ({
            header: `Tie-break${table.tieBreaks.length > 1 ? ` ${at + 1}` : ''}`,
            meaning: name,
            numeric: true,
            cell: ({ tieBreaks }: Line) => figure(tieBreaks[at] ?? 0),
          })),
        ]}
      />
    </Section>
  );
}

function StillSecret(): ReactNode {
  const scoring = useScoring();
  return (
    <Stack gap={4}>
      <Notice>The winners appear when an organiser shows them, or when the event finishes.</Notice>
      <dl className={shared.terms}>
        {scoring.awards.flatMap((award, index) => [
          <dt key={index}>{award.name}</dt>,
          <dd key={`${index} is`}>{formulaInWords(scoring, award)}</dd>,
        ])}
      </dl>
    </Stack>
  );
}

function Awards({ competition }: WithProps<AwardDetail>): ReactNode {
  const { oneAwardEach } = useScoring();
  const [index, choose] = useState(0);
  const { awards } = competition;
  if (awards.length === 0) return <StillSecret />;
  return (
    <Stack gap={4}>
      <ShowScoresControl competition={competition} />
      <Winners competition={competition} />
      {oneAwardEach && <Hint>Nobody wins two: each award passes over the winners of those before it.</Hint>}
      {awards.length > 1 && (
        <div className={shared.cards}>
          <SelectField
            label="Show the working for"
            options={awards.map(({ name }, value) => ({ value, label: name }))}
            value={index}
            onChange={choose}
          />
        </div>
      )}
      <Working competition={competition} index={index} />
      <Row>
        <ExportTable table="awards" />
      </Row>
    </Stack>
  );
}

function AwardsOnPaper({ competition }: WithProps<AwardDetail>): ReactNode {
  if (competition.awards.length === 0) return <StillSecret />;
  return (
    <Stack gap={5}>
      {!competition.scoresShown && <Hint>For organisers only: these have not been shown yet.</Hint>}
      <Winners competition={competition} />
      {competition.awards.map((_, index) => (
        <Working key={index} competition={competition} index={index} onPaper />
      ))}
    </Stack>
  );
}

export const AwardsTab = withDetails('the awards', AWARD_DETAILS, Awards);
export const AwardsSheet = withDetails('the awards', AWARD_DETAILS, AwardsOnPaper);
