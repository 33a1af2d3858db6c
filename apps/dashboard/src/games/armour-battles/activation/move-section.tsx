import { budgetOf, type MovePreview } from '@sandtable/armour-battles';
import { counted, listed } from '@sandtable/battle';
import { pathLength, type Point } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { Badge, Button, Hint, inchMarks, Notice, Row, Stack } from '../../../ui';
import { useControls } from '../parts/controls-context';
import { poseOf } from '../parts/marks';
import styles from '../parts/parts.module.css';
import { Toggle } from '../parts/pickers';
import { TurnButtons } from '../parts/placing';
import type { Activation } from './use-activation';

interface MoveFactsProps {
  start: Point;
  move: MovePreview;
  whole: number;
  canPivot: boolean;
}

function MoveFacts({ start, move, whole, canPivot }: MoveFactsProps): ReactNode {
  const { order, toll, onlookers, shortfall } = move;
  const length = pathLength(start, order.path);
  const names = (armed: boolean): string =>
    listed(onlookers.filter(({ canFire }) => canFire === armed).map(({ enemy }) => enemy.name));
  return (
    <>
      <Row gap={1}>
        <strong>{length > 0 ? `Drives ${inchMarks(length)}` : 'Pivots'}</strong>
        {toll.cost > length && (
          <Badge tone="warning">
            {order.reversing ? 'reversing' : 'slow going'} costs {inchMarks(toll.cost - length)}
          </Badge>
        )}
        {toll.hedges > 0 && (
          <Badge tone="warning">
            crossing {counted(toll.hedges, 'hedge')} costs {inchMarks(whole - toll.budget)}
          </Badge>
        )}
        {whole > 0 && length > 0 && <Badge>{inchMarks(toll.budget - toll.cost)} left</Badge>}
        {whole > 0 && length === 0 && <Badge>{canPivot ? 'keeps its move' : 'uses up its move'}</Badge>}
      </Row>
      {shortfall && (
        <Hint>
          It stops short
          {shortfall.code === 'too-far' ? ': that is as far as it can go.' : `. ${shortfall.message}`}
        </Hint>
      )}
      <Hint>
        {onlookers.length === 0 && 'No known enemy will see it.'}
        {names(true) && <span className={styles.danger}>{names(true)} will see it, and can fire. </span>}
        {names(false) && `${names(false)} will see it, but cannot fire.`}
      </Hint>
    </>
  );
}

export function MoveSection({ activation }: { activation: Activation }): ReactNode {
  const { view } = useControls();
  const { unit, options, plans, after, draftOf, redraft, clear } = activation;
  const [start, end] = [poseOf(view, unit.id), poseOf(after, unit.id)];
  const whole = options.allowance ? budgetOf(options.allowance) : 0;
  if (!options.canMove || !start || !end) return null;
  const draft = draftOf(unit.id);
  const plan = plans.find((each) => each.unit.id === unit.id);
  return (
    <Stack gap={1} role="group" aria-label="Move" className={styles.section}>
      {!plan && (
        <Hint>
          {whole > 0
            ? `Drag ${unit.name} up to ${inchMarks(whole)}, or pick a place. The knobs bend its path and turn it.`
            : `${unit.name} stays where it is. Its knob turns it.`}
        </Hint>
      )}
      {plan?.move && <MoveFacts start={start} move={plan.move} whole={whole} canPivot={options.canPivot} />}
      {plan?.problem && <Notice tone="warning">{plan.problem}</Notice>}
      <Row gap={1}>
        <TurnButtons view={after} unit={unit} pose={end} onFace={(facing) => redraft({ ...draft, facing })} />
        {whole > 0 && (
          <Toggle on={draft.reversing ?? false} onChange={(reversing) => redraft({ ...draft, reversing })}>
            Reverse
          </Toggle>
        )}
        {plan && <Button size="small" icon="close" label="Forget this move" onClick={clear} />}
      </Row>
    </Stack>
  );
}
