import { counted } from '@sandtable/battle';
import { traitsOf } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { saveEdit } from '../../edit-conflicts';
import { ConfirmDialog, DialogButton, Field, Row, timeInWords } from '../../ui';
import { DiscardRound, ForfeitOverdue, MoveGame, ScheduleRound } from '../data/changes';
import type { Round, RoundProps } from '../data/competition';
import { useScope } from '../data/scope';
import type { Game } from '../data/shapes';
import { versus } from '../game-words';
import { NumberField, TimeField } from '../inputs';

interface RoundDialogProps {
  round: Round;
  onClose(): void;
}

/** A game, or a match with the first of its tables. */
type Movable = Pick<Game, 'id' | 'table'> & Parameters<typeof versus>[0];

function MoveDialog({ round, game, onClose }: RoundDialogProps & { game: Movable }): ReactNode {
  const { act } = useScope();
  const [table, setTable] = useState(game.table);
  return (
    <ConfirmDialog
      title={`Move ${versus(game)}`}
      confirm="Move"
      onConfirm={() =>
        act(MoveGame, { game: game.id, table: table ?? 1, expectedRevision: round.pairingsRevision })
      }
      onClose={onClose}
    >
      <NumberField
        label="Table"
        hint="Whoever is there already changes places with them."
        max={4096}
        value={table}
        onChange={setTable}
      />
    </ConfirmDialog>
  );
}

export function MoveButton({ round, game }: { round: Round; game: Movable }): ReactNode {
  if (game.table === null) return null;
  return (
    <DialogButton
      size="small"
      tone="quiet"
      dialog={(close) => <MoveDialog round={round} game={game} onClose={close} />}
    >
      Move
    </DialogButton>
  );
}

type Times = Pick<Round, 'number' | 'name' | 'startsAt' | 'deadline' | 'revision'>;

interface ScheduleProps {
  round: Times;
  /** For a week that is not yet paired, which has no start of its own. */
  toCome?: boolean;
}

function ScheduleDialog({ round, toCome, onClose }: ScheduleProps & { onClose(): void }): ReactNode {
  const { attempt } = useScope();
  const [opened] = useState(round);
  const [startsAt, setStartsAt] = useState(round.startsAt);
  const [deadline, setDeadline] = useState(round.deadline);
  const save = (): Promise<unknown> =>
    saveEdit({
      what: 'these times',
      base: { startsAt: opened.startsAt, deadline: opened.deadline },
      revision: opened.revision,
      mine: { startsAt, deadline },
      words: { startsAt: { label: 'Starts', show: timeInWords }, deadline: { show: timeInWords } },
      send: (times, expectedRevision) =>
        attempt(ScheduleRound, { round: round.number, ...times, expectedRevision }),
    });
  return (
    <ConfirmDialog title={`${round.name}: times`} confirm="Save" onConfirm={save} onClose={onClose}>
      {!toCome && <TimeField label="Starts" value={startsAt} onChange={setStartsAt} />}
      <TimeField
        label="Deadline"
        hint={
          toCome
            ? 'Later weeks follow on from it. Leave it empty for the usual date.'
            : 'A game that has not been played by then is forfeited.'
        }
        value={deadline}
        onChange={setDeadline}
      />
    </ConfirmDialog>
  );
}

export function DeadlineButton(props: ScheduleProps): ReactNode {
  return (
    <DialogButton
      size="small"
      tone="quiet"
      label={`Set the date: ${props.round.name}`}
      dialog={(close) => <ScheduleDialog {...props} onClose={close} />}
    >
      Set the date
    </DialogButton>
  );
}

function ForfeitsDialog({ round, onClose }: RoundDialogProps): ReactNode {
  const { act } = useScope();
  return (
    <ConfirmDialog
      title="Forfeit the unplayed games"
      confirm="Forfeit them"
      danger
      onConfirm={() => act(ForfeitOverdue, { round: round.number })}
      onClose={onClose}
    >
      <p>
        This treats {counted(round.unreported, 'game')} as past the deadline. An unanswered report stands.
        Otherwise a player who alone was ready wins, or else both forfeit. You can correct each one
        afterwards.
      </p>
    </ConfirmDialog>
  );
}

function TakeBackDialog({ round, onClose }: RoundDialogProps): ReactNode {
  const { act } = useScope();
  const [reason, setReason] = useState('');
  return (
    <ConfirmDialog
      title={`Take back ${round.name.toLowerCase()}`}
      confirm="Take it back"
      danger
      whyNot={!reason.trim() && 'Give a reason first.'}
      onConfirm={() =>
        act(DiscardRound, { round: round.number, reason, expectedRevision: round.pairingsRevision })
      }
      onClose={onClose}
    >
      <p>Its pairings and any results are thrown away, and you can pair it again.</p>
      <Field label="Reason" hint="It is kept in the audit trail.">
        <input maxLength={1000} value={reason} onChange={({ target }) => setReason(target.value)} />
      </Field>
    </ConfirmDialog>
  );
}

/** What an organiser seldom needs to do to a whole round. */
export function RoundTools({ competition, round }: RoundProps): ReactNode {
  const published = round.status !== 'draft';
  if (competition.status === 'finished') return null;
  const tool = (label: string, Tool: (props: RoundDialogProps) => ReactNode): ReactNode => (
    <DialogButton size="small" tone="quiet" dialog={(close) => <Tool round={round} onClose={close} />}>
      {label}
    </DialogButton>
  );
  return (
    <Row gap={1}>
      {tool(
        traitsOf(competition.format).hasDeadlines ? 'Change the deadline…' : 'Set times…',
        ScheduleDialog,
      )}
      {published && round.unreported > 0 && tool('Forfeit the unplayed games…', ForfeitsDialog)}
      {published && round === competition.rounds.at(-1) && tool('Take the round back…', TakeBackDialog)}
    </Row>
  );
}
