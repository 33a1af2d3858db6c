import { useState, type ReactNode } from 'react';
import { succeed } from '../api/client';
import { useRead } from '../api/use-read';
import { Choices, ConfirmDialog, Hint, itemsOf, Loaded, Notice, TextField } from '../ui';
import type { RosterPlayer } from './player-dialog';
import { ClubRoster, MergePlayers } from './roster-operations';

const MOST_SHOWN = 6;

interface MergeProps {
  club: string;
  duplicate: RosterPlayer;
  onMerged(): void;
  onClose(): void;
}

/** For somebody who is on the roster twice. */
export function MergeDialog({ club, duplicate, onMerged, onClose }: MergeProps): ReactNode {
  const [search, setSearch] = useState(duplicate.name.split(' ')[0] ?? '');
  const [kept, setKept] = useState<RosterPlayer>();
  const reading = useRead(ClubRoster, { club, search });
  async function merge(): Promise<void> {
    if (!kept) return;
    await succeed(MergePlayers, { id: kept.id, duplicate: duplicate.id });
    onMerged();
  }
  return (
    <ConfirmDialog
      title={`Merge ${duplicate.name} into another player`}
      confirm="Merge the two"
      danger
      whyNot={!kept && 'Choose the other player first.'}
      onConfirm={merge}
      onClose={onClose}
    >
      <TextField
        label="The same person’s other name"
        type="search"
        required={false}
        value={search}
        onChange={setSearch}
      />
      <Loaded reading={reading} what="the roster">
        {({ clubPlayers }) => {
          const found = clubPlayers.__typename === 'PlayerConnection' ? itemsOf(clubPlayers) : [];
          const others = found.filter(({ id }) => id !== duplicate.id).slice(0, MOST_SHOWN);
          if (others.length === 0) return <Hint>No other player matches.</Hint>;
          return (
            <Choices
              label="The place that stays"
              options={others.map(({ id, name }) => ({ value: id, label: name }))}
              value={kept?.id ?? ''}
              onChange={(id) => setKept(others.find((each) => each.id === id))}
            />
          );
        }}
      </Loaded>
      {kept && (
        <Notice tone="warning">
          {kept.name} takes the results{duplicate.claimed && ' and the account'} of {duplicate.name}, who
          leaves the roster. This cannot be undone.
        </Notice>
      )}
    </ConfirmDialog>
  );
}
