import { useState, type ReactNode } from 'react';
import { Choices, ConfirmDialog, Hint } from '../../ui';

const MOMENTS = [
  { value: 'afterTurn', label: 'After this turn', hint: 'The players finish the turn that they are in.' },
  { value: 'now', label: 'At once', hint: 'No more orders are taken.' },
] as const;

type Moment = (typeof MOMENTS)[number]['value'];

interface CallTimeProps {
  /** What ends, such as "Every battle of round 2". */
  what: string;
  call(when: Moment): Promise<unknown>;
  onClose(): void;
}

export function CallTimeDialog({ what, call, onClose }: CallTimeProps): ReactNode {
  const [when, setWhen] = useState<Moment>('afterTurn');
  return (
    <ConfirmDialog title="Call time" confirm="Call time" onConfirm={() => call(when)} onClose={onClose}>
      <p>{what} ends on the score as it stands, and reports its own result.</p>
      <Choices label="When" options={MOMENTS} value={when} onChange={setWhen} />
      <Hint>
        A game that is played without Sandtable, or has not reached its first turn, is reported as usual.
      </Hint>
    </ConfirmDialog>
  );
}
