import type { ReactNode } from 'react';
import { ConfirmButton } from '../../ui';
import { Challenge } from '../data/changes';
import { useScope } from '../data/scope';

interface ChallengeProps {
  opponent: { id: string; name: string };
  /** Spells out the name, where it is not beside the button. */
  named?: boolean;
}

export function ChallengeButton({ opponent: { id, name }, named }: ChallengeProps): ReactNode {
  const { act } = useScope();
  return (
    <ConfirmButton
      button={{
        size: named ? undefined : 'small',
        icon: 'flag',
        label: `Challenge ${name}`,
        children: named ? `Challenge ${name}` : 'Challenge',
      }}
      title={`Challenge ${name}`}
      confirm="Send the challenge"
      onConfirm={() => act(Challenge, { opponent: id })}
    >
      <p>
        Win, and you take their place. If they decline, or do not answer by the deadline, you win by forfeit.
      </p>
    </ConfirmButton>
  );
}
