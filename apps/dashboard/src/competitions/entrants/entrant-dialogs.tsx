import { traitsOf } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { saveEdit } from '../../edit-conflicts';
import { ActionButton, ConfirmDialog, Dialog, Field, Hint, Row, ShareLink, timeInWords } from '../../ui';
import styles from '../competitions.module.css';
import { CancelClaim, RenewEntrantLink, SplitIntoDivisions, UpdateEntrant } from '../data/changes';
import type { CompetitionProps, Entrant } from '../data/competition';
import { useScope } from '../data/scope';
import { NumberField, SelectField } from '../inputs';

interface EntrantDialogProps {
  entrant: Entrant;
  onClose(): void;
}

export function sideOptions(names: readonly (string | null)[]): { value: string | null; label: string }[] {
  return [...new Set([null, ...names])].map((value) => ({ value, label: value ?? 'Either side' }));
}

type Details = Pick<Entrant, 'club' | 'side' | 'rating' | 'division' | 'seed'>;

function detailsOf({ club, side, rating, division, seed }: Details): Details {
  return { club, side, rating, division, seed };
}

export function EditDialog({
  competition,
  entrant,
  onClose,
}: EntrantDialogProps & CompetitionProps): ReactNode {
  const { attempt } = useScope();
  const [opened] = useState(entrant);
  const [details, setDetails] = useState(detailsOf(opened));
  const set = (more: Partial<Details>): void => setDetails({ ...details, ...more });
  const { club, side, rating, division, seed } = details;
  const save = (): Promise<unknown> =>
    saveEdit({
      what: 'this entry',
      base: detailsOf(opened),
      revision: opened.revision,
      mine: details,
      words: { seed: { label: 'Place in the order of entry' } },
      send: (input, expectedRevision) =>
        attempt(UpdateEntrant, { entrant: entrant.id, input, expectedRevision }),
    });
  const { format, plan, currentRound, counts } = competition;
  const sides = sideOptions([...plan.settings.sideNames, entrant.side]);
  return (
    <ConfirmDialog title={entrant.name} confirm="Save" onConfirm={save} onClose={onClose}>
      <Field label="Club or team" hint="Club-mates are kept apart in the first rounds of a Swiss.">
        <input
          maxLength={80}
          defaultValue={club ?? ''}
          onChange={({ target }) => set({ club: target.value.trim() || null })}
        />
      </Field>
      <div className={styles.fields}>
        {sides.length > 1 && (
          <SelectField
            label="Brings an army for"
            options={sides}
            value={side}
            onChange={(value) => set({ side: value })}
          />
        )}
        <NumberField
          label="Rating for seeding"
          min={0}
          max={10_000}
          step={0.01}
          blank="None"
          value={rating && Math.round(rating)}
          onChange={(value) => set({ rating: value })}
        />
        {traitsOf(format).hasPromotion && (
          <NumberField
            label="Division"
            max={100}
            value={division}
            onChange={(value) => set({ division: value ?? 1 })}
          />
        )}
        {currentRound === 0 && (
          <NumberField
            label="Place in the order of entry"
            max={counts.entrants}
            value={seed}
            onChange={(value) => set({ seed: value ?? 1 })}
          />
        )}
      </div>
    </ConfirmDialog>
  );
}

export function LinkDialog({ entrant: { id, name, link }, onClose }: EntrantDialogProps): ReactNode {
  const { act } = useScope();
  return (
    <Dialog title={`The link for ${name}`} onClose={onClose}>
      <Hint>Whoever has it can check in, play and report as {name}, with no account.</Hint>
      {link && <ShareLink key={link.url} link={link} label="Personal link" />}
      <Row>
        <ActionButton action={() => act(RenewEntrantLink, { entrant: id })}>Make a new link</ActionButton>
        <Hint>If the wrong person has it. The old one stops working, and loses its seat.</Hint>
      </Row>
    </Dialog>
  );
}

export function ClaimDialog({ entrant: { id, name, hallClaim }, onClose }: EntrantDialogProps): ReactNode {
  const { act } = useScope();
  return (
    <ConfirmDialog
      title={`The phone that plays as ${name}`}
      confirm="Free the name"
      danger
      onConfirm={() => act(CancelClaim, { entrant: id })}
      onClose={onClose}
    >
      {hallClaim && (
        <p>
          {hallClaim.browser} chose this name by the hall’s QR code: {timeInWords(hallClaim.at)}.
        </p>
      )}
      <p>If you free the name, that phone loses it at once, with any seat that it has in a battle.</p>
    </ConfirmDialog>
  );
}

export function DivisionsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { act } = useScope();
  const [count, setCount] = useState<number | null>(2);
  return (
    <ConfirmDialog
      title="Split into divisions"
      confirm="Split"
      onConfirm={() => act(SplitIntoDivisions, { count: count ?? 1 })}
      onClose={onClose}
    >
      <NumberField
        label="Divisions"
        hint="The best seeds go into the first. You can move anybody afterwards."
        max={100}
        value={count}
        onChange={setCount}
      />
    </ConfirmDialog>
  );
}
