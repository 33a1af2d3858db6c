import { nameOf } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Button, Hint, Row } from '../../../ui';
import { useControls } from '../parts/controls-context';
import { withIntent, withTarget, withTool } from './draft';
import { actionsOf, orderFor } from './plan';
import type { Plan } from './use-plan';

/** With no map to pick from, every enemy is a button. One tap aims the whole team at him, and with nothing else planned it fires. */
export function TargetButtons({
  plan: { situation, intent, actions, draft, declared, setIntent },
}: {
  plan: Plan;
}): ReactNode {
  const { view, enemies } = situation;
  const { giveOrder, busy } = useControls();
  if (intent.tool === 'smoke') return null;
  const aimedAt = actions
    .filter(({ figure }) => (draft.selected ? figure === draft.selected : !draft.own.has(figure)))
    .flatMap(({ targets = [] }) => targets);
  const aiming = intent.tool === 'move' ? withTool(intent, 'moveAndFire') : intent;
  const canLetGo = intent.tool === 'grenade';
  const isVolley = intent.tool === 'wait' && !draft.selected && draft.own.size === 0;
  function pick(id: string): void {
    const aimed = withTarget(aiming, canLetGo && id === intent.target ? null : id);
    const volley = isVolley ? actionsOf(situation, withIntent(draft, null, aimed), [], declared) : [];
    if (volley.length > 0) void giveOrder(orderFor(situation, volley));
    else setIntent(aimed);
  }
  const verb = isVolley ? 'Fire a volley (1 CP) at' : intent.tool === 'melee' ? 'Charge' : 'Fire at';
  return [...new Set(enemies.map(({ unit }) => unit))].map((unit) => (
    <div key={unit} role="group" aria-label={`Targets in ${nameOf(view, unit)}`}>
      <Hint>
        {verb} {nameOf(view, unit)}
      </Hint>
      <Row gap={1}>
        {enemies
          .filter((enemy) => enemy.unit === unit)
          .map(({ id, name }) => (
            <Button
              key={id}
              {...(isVolley ? { icon: 'target', disabled: busy } : { pressed: aimedAt.includes(id) })}
              onClick={() => pick(id)}
            >
              {name}
            </Button>
          ))}
      </Row>
    </div>
  ));
}
