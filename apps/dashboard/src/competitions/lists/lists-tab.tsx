import { isHandedIn, type ListRules } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { Badge, Choices, ConfirmButton, DataTable, DialogButton, Hint, Row, Stack } from '../../ui';
import type { CompetitionProps } from '../data/competition';
import { useScope } from '../data/scope';
import { useSearch } from '../search';
import { ExportTable } from '../spreadsheets';
import { RevealArmyLists, type Army } from '../data/lists';
import { GiveListButton } from './give-list-dialog';
import { ListDialog, ListStatus } from './list-dialog';
import { listRulesInWords } from './words';
import { withDetails, type Details, type WithProps } from '../data/details';

const FILTERS = {
  all: 'All',
  missing: 'Missing',
  submitted: 'To check',
  returned: 'Returned',
  approved: 'Approved',
};
type Filter = keyof typeof FILTERS;

interface Line {
  entrant: Details['names'][number];
  army: Army | undefined;
  state: Exclude<Filter, 'all'>;
}

function RevealButton(): ReactNode {
  const { act } = useScope();
  return (
    <ConfirmButton
      button={{ icon: 'eye', children: 'Reveal now' }}
      title="Reveal every list and faction?"
      confirm="Reveal them"
      onConfirm={() => act(RevealArmyLists, {})}
    >
      <p>Everybody who can see this competition will be able to read them. This cannot be undone.</p>
    </ConfirmButton>
  );
}

function Tools({
  competition,
  line: { entrant, army, state },
}: CompetitionProps & { line: Line }): ReactNode {
  return (
    <Row gap={1}>
      {army?.form && (
        <DialogButton
          size="small"
          tone={state === 'submitted' ? 'primary' : 'plain'}
          label={`Check the list of ${entrant.name}`}
          dialog={(close) => <ListDialog entrant={entrant} reviewing={army.revision} onClose={close} />}
        >
          Check
        </DialogButton>
      )}
      <GiveListButton
        competition={competition}
        entrant={entrant}
        present={army}
        size="small"
        tone="quiet"
        icon={army ? 'pencil' : 'plus'}
        label={`${army ? 'Edit' : 'Enter'} the list of ${entrant.name}`}
      >
        {army ? 'Edit' : 'Enter'}
      </GiveListButton>
    </Row>
  );
}

/** For organisers: who has handed in what, and what is still to check. */
function Lists({ competition, rules }: WithProps<'names' | 'handedIn'> & { rules: ListRules }): ReactNode {
  const { names: entrants, armies, handedIn } = competition;
  const [filter, setFilter] = useState<Filter>('all');
  const byEntrant = new Map(handedIn.all.map((army) => [army.entrant, army]));
  const lines = entrants
    .filter(({ active }) => active)
    .map((entrant): Line => {
      const army = byEntrant.get(entrant.id);
      return { entrant, army, state: isHandedIn(rules, army) ? army.status : 'missing' };
    });
  const linesOf = (wanted: Filter): Line[] =>
    lines.filter(({ state }) => wanted === 'all' || state === wanted);
  const [found, search] = useSearch(linesOf(filter), 'Find a player', ({ entrant, army }) => [
    entrant.name,
    army?.faction ?? null,
  ]);
  const wantsLists = rules.ask === 'lists';
  const filters = (Object.keys(FILTERS) as Filter[]).slice(0, wantsLists ? undefined : 2);
  return (
    <Stack>
      <Hint>
        {listRulesInWords(rules, armies.areRevealed)}{' '}
        {!armies.areRevealed && 'Only organisers see this tab: keep it off the projector.'}
      </Hint>
      <Row>
        <Choices
          label="Show"
          hideLabel
          options={filters.map((value) => ({ value, label: `${FILTERS[value]} ${linesOf(value).length}` }))}
          value={filter}
          onChange={setFilter}
        />
        {search}
        {!armies.areRevealed && <RevealButton />}
      </Row>
      <DataTable
        label="Army lists"
        rows={found}
        keyOf={({ entrant }) => entrant.id}
        empty={lines.length > 0 ? 'Nobody matches.' : 'Nobody has entered yet.'}
        cards
        columns={[
          { header: 'Player', main: true, cell: ({ entrant }) => entrant.name },
          { header: 'Faction', cell: ({ army }) => army?.faction },
          wantsLists && {
            header: 'Points',
            numeric: true,
            // The limit may have been lowered since.
            cell: ({ army }) =>
              (army?.points ?? 0) > (rules.pointsLimit ?? Infinity) ? (
                <Badge tone="danger">{army?.points}: over</Badge>
              ) : (
                army?.points
              ),
          },
          {
            header: 'Status',
            cell: ({ state }) =>
              state === 'missing' ? (
                <Badge tone="warning">Missing</Badge>
              ) : wantsLists ? (
                <ListStatus status={state} />
              ) : (
                'Given'
              ),
          },
          {
            header: 'Actions',
            actions: true,
            cell: (line) => <Tools competition={competition} line={line} />,
          },
        ]}
      />
      <Row>
        <ExportTable table="armyLists" />
      </Row>
    </Stack>
  );
}

export const ListsTab = withDetails('the army lists', ['names', 'handedIn'], Lists);
