import type { ReactNode } from 'react';
import { Button, Notice, Row } from '../../ui';

interface ReactionProps {
  /** The side that has stopped play. */
  name: string;
  /** For that side itself. */
  onWithdraw?(): void;
}

/** Tells both phones that play has stopped for a reaction. */
export function Reaction({ name, onWithdraw }: ReactionProps): ReactNode {
  if (!onWithdraw) {
    return (
      <Notice tone="warning">
        <strong>{name} is reacting.</strong> Leave your models where they are, and wait for their dice.
      </Notice>
    );
  }
  return (
    <Notice>
      <Row>
        <span>Your opponent is waiting for your reaction.</span>
        <Button onClick={onWithdraw}>Let play go on</Button>
      </Row>
    </Notice>
  );
}
