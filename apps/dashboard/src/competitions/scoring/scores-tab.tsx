import { isVoted, type EventScore } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { Checkbox, DataTable, Hint, Row, Section, Stack, TextLink, type Column } from '../../ui';
import type { Entrant } from '../data/competition';
import { namesIn, withDetails, type WithProps } from '../data/details';
import { useScope } from '../data/scope';
import { useScoring } from '../data/scoring-context';
import { useSearch } from '../search';
import { ExportTable, ImportButton } from '../spreadsheets';
import { compareNames, figure } from '../words';
import { Adjustments } from './adjustments';
import { MarkInput } from './mark-input';
import { scoreName } from './scoring-words';
import styles from './scoring.module.css';
import { ShowScoresControl } from './show-scores';

function Grid({ competition }: WithProps<'names' | 'scorecards'>): ReactNode {
  const { canOrganise, scorecards, names: entrants } = competition;
  const scores = useScoring().eventScores.filter(
    ({ key }) => canOrganise || scorecards[0]?.totals.some(({ score }) => score === key),
  );
  const { id, refresh } = useScope();
  const cards = new Map(scorecards.map((card) => [card.entrant, card]));
  const [rows, search] = useSearch(
    entrants.toSorted((one, other) => compareNames(one.name, other.name)),
    'Find a player',
    ({ name }) => [name],
  );
  const hasVotes = canOrganise && scores.some(isVoted);
  const column = (score: EventScore): Column<Entrant> => ({
    header: isVoted(score) ? score.name : `${score.name} /${figure(score.max)}`,
    numeric: true,
    cell(entrant) {
      const valueIn = (part: 'totals' | 'marks'): number | undefined =>
        cards.get(entrant.id)?.[part].find((each) => each.score === score.key)?.value;
      const total = figure(valueIn('totals') ?? 0);
      if (!canOrganise) return total;
      return (
        <span className={styles.cell}>
          {isVoted(score) && <strong>{total}</strong>}
          <MarkInput entrant={entrant} score={score} saved={valueIn('marks')} />
        </span>
      );
    },
  });
  if (scores.length === 0) return null;
  return (
    <Section
      title="Event scores"
      hint={
        canOrganise &&
        `Type a mark and press Enter to go down the column.${hasVotes ? ' Votes add up by themselves: use their boxes for any given on paper.' : ''}`
      }
    >
      {search}
      <DataTable
        label="Event scores"
        rows={rows}
        keyOf={({ id }) => id}
        empty="No players."
        columns={[
          { header: 'Player', main: true, cell: ({ name }) => name },
          ...scores.map(column),
          hasVotes && {
            header: 'Votes given',
            numeric: true,
            cell: ({ id }) => cards.get(id)?.votes.length ?? 0,
          },
        ]}
      />
      <Row>
        {canOrganise && !scores.every(isVoted) && (
          <ImportButton kind="eventScores" id={id} onImported={refresh} />
        )}
        <ExportTable table="eventScores" />
      </Row>
    </Section>
  );
}

/** Closed at first, since players look over an organiser's shoulder. */
function Votes({ competition }: WithProps<'names' | 'scorecards'>): ReactNode {
  const scoring = useScoring();
  const [isOpen, setOpen] = useState(false);
  const names = namesIn(competition);
  const rows = competition.scorecards
    .flatMap(({ entrant, votes }) => votes.map((vote) => ({ ...vote, voter: entrant })))
    .filter(({ score }) => scoring.eventScores.some(({ key }) => key === score));
  if (rows.length === 0) return null;
  return (
    <Stack>
      <Checkbox
        label="List who voted what"
        hint="Only organisers can see this."
        checked={isOpen}
        onChange={setOpen}
      />
      {isOpen && (
        <DataTable
          label="Votes"
          rows={rows}
          keyOf={(_, index) => index}
          columns={[
            { header: 'From', main: true, cell: ({ voter }) => names.get(voter) },
            { header: 'Score', cell: ({ score }) => scoreName(scoring, score) },
            { header: 'For', cell: ({ to }) => to.map((id) => names.get(id)).join(', then ') },
            { header: 'Round', numeric: true, cell: ({ round }) => round },
            { header: 'Mark', numeric: true, cell: ({ mark }) => mark },
          ]}
        />
      )}
    </Stack>
  );
}

function Scores({ competition }: WithProps<'names' | 'scorecards'>): ReactNode {
  const { eventScores } = useScoring();
  return (
    <Stack gap={5}>
      <ShowScoresControl competition={competition} />
      <Grid competition={competition} />
      <Adjustments competition={competition} />
      <Votes competition={competition} />
      {competition.canOrganise && eventScores.length === 0 && (
        <Hint>
          For painting marks, sportsmanship votes and awards, see the{' '}
          <TextLink href={`/competitions/${competition.id}/edit`}>settings</TextLink>.
        </Hint>
      )}
    </Stack>
  );
}

export const ScoresTab = withDetails('the scores', ['names', 'scorecards'], Scores);
