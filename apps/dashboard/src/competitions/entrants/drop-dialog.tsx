import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../ui';
import { DropEntrant } from '../data/changes';
import type { Entrant } from '../data/competition';
import { useScope } from '../data/scope';

interface DropProps {
  entrant: Pick<Entrant, 'id' | 'name'>;
  /** Whether play has begun. Before it has, a drop removes the entry. */
  begun: boolean;
  onClose(): void;
}

export function DropDialog({ entrant: { id, name }, begun, onClose }: DropProps): ReactNode {
  const { act } = useScope();
  const verb = begun ? 'Drop' : 'Remove';
  return (
    <ConfirmDialog
      title={`${verb} ${name}`}
      confirm={verb}
      danger
      onConfirm={() => act(DropEntrant, { entrant: id })}
      onClose={onClose}
    >
      <p>
        {begun
          ? `Results so far stand, and ${name} is not paired again. An organiser can bring a player back.`
          : `${name} leaves the list of players. The place goes to the first on any waiting list.`}
      </p>
    </ConfirmDialog>
  );
}
