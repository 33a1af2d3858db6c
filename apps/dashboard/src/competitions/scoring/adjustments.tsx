import { useState, type ReactNode } from 'react';
import {
  ActionButton,
  Checkbox,
  Choices,
  ConfirmDialog,
  DataTable,
  DialogButton,
  Row,
  Section,
  TextField,
} from '../../ui';
import { namesIn, type WithProps } from '../data/details';
import { useScope } from '../data/scope';
import { AddAdjustment, RemoveAdjustment } from '../data/scoring';
import { NumberField, SelectField } from '../inputs';
import { ExportTable } from '../spreadsheets';
import { compareNames } from '../words';
import { signedFigure } from './scoring-words';

function AdjustmentDialog({
  competition,
  onClose,
}: WithProps<'names' | 'scorecards'> & { onClose(): void }): ReactNode {
  const { act } = useScope();
  const [entrant, setEntrant] = useState('');
  const [sign, setSign] = useState(-1);
  const [points, setPoints] = useState<number | null>(1);
  const [reason, setReason] = useState('');
  const [inStandings, setInStandings] = useState(true);
  const [forTeam, setForTeam] = useState(false);
  // A team's is kept with its captain's.
  const teams = competition.teams.flatMap(({ name, captain }) => (captain ? { id: captain, name } : []));
  const players = (forTeam ? teams : competition.names).toSorted((one, other) =>
    compareNames(one.name, other.name),
  );
  return (
    <ConfirmDialog
      title="Give a bonus or a penalty"
      confirm={sign < 0 ? 'Give the penalty' : 'Give the bonus'}
      whyNot={
        (!entrant && `Choose a ${forTeam ? 'team' : 'player'} first.`) ||
        (!reason.trim() && 'Give a reason first.')
      }
      onConfirm={() =>
        act(AddAdjustment, { entrant, input: { points: sign * (points ?? 0), reason, inStandings, forTeam } })
      }
      onClose={onClose}
    >
      {teams.length > 0 && (
        <Choices
          label="It is for"
          options={[
            { value: 'player', label: 'A player' },
            { value: 'team', label: 'A team' },
          ]}
          value={forTeam ? 'team' : 'player'}
          onChange={(value) => {
            setForTeam(value === 'team');
            setEntrant('');
          }}
        />
      )}
      <SelectField
        label={forTeam ? 'Team' : 'Player'}
        options={[
          { value: '', label: 'Choose…' },
          ...players.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={entrant}
        onChange={setEntrant}
      />
      <Choices
        label="It is"
        options={[
          { value: -1, label: 'A penalty' },
          { value: 1, label: 'A bonus' },
        ]}
        value={sign}
        onChange={setSign}
      />
      <NumberField label="Points" min={0.01} max={1000} step={0.01} value={points} onChange={setPoints} />
      <TextField
        label="Reason"
        hint={`Only organisers and the ${forTeam ? 'captain' : 'player'} see it.`}
        maxLength={200}
        value={reason}
        onChange={setReason}
      />
      {!forTeam && (
        <Checkbox
          label="It changes the points in the standings"
          hint="Otherwise it counts only in an award or a tie-break that uses “Bonuses and penalties”."
          checked={inStandings}
          onChange={setInStandings}
        />
      )}
    </ConfirmDialog>
  );
}

export function Adjustments({ competition }: WithProps<'names' | 'scorecards'>): ReactNode {
  const { act } = useScope();
  const { scorecards, canOrganise, counts } = competition;
  const names = namesIn(competition);
  const teamOf = (id: string): string | undefined =>
    competition.teams.find(({ members }) => members.some((each) => each.id === id))?.name;
  const rows = scorecards.flatMap(({ entrant, adjustments }) =>
    adjustments.map((each) => ({ ...each, entrant })),
  );
  if (!canOrganise && rows.length === 0) return null;
  return (
    <Section
      title="Bonuses and penalties"
      actions={
        canOrganise && (
          <DialogButton
            icon="plus"
            whyNot={counts.entrants === 0 && 'Add the players first.'}
            dialog={(close) => <AdjustmentDialog competition={competition} onClose={close} />}
          >
            Bonus or penalty
          </DialogButton>
        )
      }
    >
      <DataTable
        label="Bonuses and penalties"
        rows={rows}
        keyOf={({ id }) => id}
        empty="None has been given."
        cards
        columns={[
          {
            header: 'Given to',
            main: true,
            cell: ({ entrant, forTeam }) => (forTeam && teamOf(entrant)) || names.get(entrant),
          },
          { header: 'Points', numeric: true, cell: ({ points }) => <strong>{signedFigure(points)}</strong> },
          {
            header: 'In the standings',
            cell: ({ inStandings, forTeam }) => (inStandings || forTeam ? 'Yes' : 'No'),
          },
          rows.some(({ reason }) => reason) && { header: 'Reason', cell: ({ reason }) => reason },
          canOrganise && {
            header: 'Actions',
            actions: true,
            cell: ({ entrant, id }) => (
              <ActionButton size="small" action={() => act(RemoveAdjustment, { entrant, adjustment: id })}>
                Take back
              </ActionButton>
            ),
          },
        ]}
      />
      {rows.length > 0 && (
        <Row>
          <ExportTable table="adjustments">Export bonuses and penalties</ExportTable>
        </Row>
      )}
    </Section>
  );
}
