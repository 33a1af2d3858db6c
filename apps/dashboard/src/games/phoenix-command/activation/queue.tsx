import { nextToActivate, unitsOf, type Unit, type View } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Button, Hint, SideMark, Stack } from '../../../ui';
import styles from '../parts/parts.module.css';

/** The units whose CP are known, in the order in which they would act if nothing changed. */
function queueOf(view: View): Unit[] {
  const known = unitsOf(view).filter(({ commandPoints }) => commandPoints !== null);
  const queue = known.filter(({ id }) => id === view.activation?.unit);
  for (;;) {
    const next = nextToActivate({ ...view, units: known.filter((unit) => !queue.includes(unit)) });
    if (next.length === 0) return queue;
    queue.push(...next);
  }
}

interface QueueProps {
  view: View;
  /** The units that may be given orders now, and the one that is being given them. */
  choices?: string[];
  current?: string;
  onChoose?(unit: string): void;
}

export function Queue({ view, choices = [], current, onChoose }: QueueProps): ReactNode {
  const whyNot = ({ id, name, side }: Unit): string | false =>
    !choices.includes(id) &&
    (side === view.viewer
      ? `${name} must wait: the unit with the most CP goes first.`
      : `${name} is the enemy’s.`);
  return (
    <Stack gap={1}>
      <ol className={styles.queue} aria-label="Activation queue">
        {queueOf(view).map((unit) => (
          <li key={unit.id}>
            <Button
              size="small"
              pressed={unit.id === current}
              whyNot={whyNot(unit)}
              onClick={() => onChoose?.(unit.id)}
            >
              <SideMark side={unit.side} /> {unit.name} <strong>{unit.commandPoints} CP</strong>
            </Button>
          </li>
        ))}
      </ol>
      {!current && view.options.hiddenCommandPoints && (
        <Hint>The enemy’s CP are secret, so their units are not listed.</Hint>
      )}
    </Stack>
  );
}
