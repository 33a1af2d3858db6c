import type { ReactNode } from 'react';
import { Choices, Hint, Picker, Stack } from '../../ui';

export interface Audience {
  visibility: 'private' | 'club' | 'public';
  club: string | null;
}

interface AudienceProps {
  value: Audience;
  /** The clubs that it may be moved to. */
  clubs: { id: string; name: string }[];
  onChange(value: Audience): void;
}

function meaningOf({ visibility, club }: Audience): string {
  if (visibility === 'public')
    return 'Anybody can watch, and the home page lists it while it is being played. Secrets stay hidden until it ends.';
  if (visibility === 'club') return 'The club’s members can watch. Secrets stay hidden until it ends.';
  return `Only its players${club ? ', the club’s organisers' : ''} and those with the spectator link can watch.`;
}

export function AudienceFields({ value, clubs, onChange }: AudienceProps): ReactNode {
  const likeliestClub = value.club ?? clubs[0]?.id ?? null;
  const isMovable = clubs.length > 0 && (!value.club || clubs.some(({ id }) => id === value.club));
  return (
    <Stack gap={2}>
      <Choices
        label="Who can watch"
        options={[
          { value: 'private', label: 'Private' },
          { value: 'club', label: 'The club', disabled: !likeliestClub },
          { value: 'public', label: 'Public' },
        ]}
        value={value.visibility}
        onChange={(visibility) =>
          onChange({ visibility, club: visibility === 'club' ? likeliestClub : value.club })
        }
      />
      <Hint>{meaningOf(value)}</Hint>
      {isMovable && (
        <Picker
          label="Listed in"
          none={value.visibility === 'club' ? undefined : 'No club'}
          options={clubs}
          value={value.club}
          onPick={(club) => onChange({ ...value, club: club || null })}
        />
      )}
    </Stack>
  );
}
