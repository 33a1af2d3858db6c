import { useState, type ReactNode } from 'react';
import { change, succeed } from '../api/client';
import { ConfirmDialog, TextField } from '../ui';
import { saveEdit } from '../edit-conflicts';
import { AddPlayer, UpdatePlayer } from './roster-operations';

export interface RosterPlayer {
  id: string;
  name: string;
  homeClub: string | null;
  startingRating: number | null;
  claimed: boolean;
  revision: string;
}

interface PlayerDialogProps {
  club: string;
  /** None for a new player. */
  player?: RosterPlayer;
  onSaved(): void;
  onClose(): void;
}

type Details = Pick<RosterPlayer, 'name' | 'homeClub' | 'startingRating'>;

function update(
  { id, revision, name, homeClub, startingRating }: RosterPlayer,
  mine: Details,
): Promise<unknown> {
  return saveEdit({
    what: 'this player’s details',
    base: { name, homeClub, startingRating },
    revision,
    mine,
    send: (input, expectedRevision) => change(UpdatePlayer, { id, input, expectedRevision }),
  });
}

export function PlayerDialog({ club, player, onSaved, onClose }: PlayerDialogProps): ReactNode {
  const [opened] = useState(player);
  const [name, setName] = useState(player?.name ?? '');
  const [homeClub, setHomeClub] = useState(player?.homeClub ?? '');
  const [rating, setRating] = useState(String(player?.startingRating ?? ''));
  async function save(): Promise<void> {
    const input = { name, homeClub: homeClub.trim() || null, startingRating: rating ? Number(rating) : null };
    if (opened) await update(opened, input);
    else await succeed(AddPlayer, { club, input });
    onSaved();
  }
  return (
    <ConfirmDialog
      title={player ? `Edit ${player.name}` : 'Add a player'}
      confirm={player ? 'Save' : 'Add to the roster'}
      onConfirm={save}
      onClose={onClose}
    >
      <TextField label="Name" value={name} onChange={setName} />
      <TextField
        label="Home club or team"
        hint="Optional. Pairings keep club-mates apart."
        required={false}
        value={homeClub}
        onChange={setHomeClub}
      />
      <TextField
        label="Starting rating"
        hint="Optional. The rating before any game here."
        type="number"
        min={0}
        max={4000}
        step="any"
        required={false}
        value={rating}
        onChange={setRating}
      />
    </ConfirmDialog>
  );
}
