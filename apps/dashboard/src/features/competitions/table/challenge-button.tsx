import type { ReactNode } from 'react';
import { ConfirmDialog, DialogButton } from '../../../ui';
import { Challenge } from '../data/game-changes';
import { useScope } from '../data/scope';

export function ChallengeButton({
  opponent: { id, name },
}: {
  opponent: { id: string; name: string };
}): ReactNode {
  const { act } = useScope();
  return (
    <DialogButton
      size="small"
      icon="flag"
      label={`Challenge ${name}`}
      dialog={(close) => (
        <ConfirmDialog
          title={`Challenge ${name}`}
          confirm="Send the challenge"
          onConfirm={() => act(Challenge, { opponent: id })}
          onClose={close}
        >
          <p>
            Win, and you take their place. If they decline, or do not answer by the deadline, you win by
            forfeit.
          </p>
        </ConfirmDialog>
      )}
    >
      Challenge
    </DialogButton>
  );
}
