import { nameOf } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Button, Hint, Row } from '../../../ui';
import { withTarget, withTool } from './draft';
import type { Plan } from './use-plan';

/** With no map to pick from, every enemy is a button. One tap aims the whole team at him. */
export function TargetButtons({
  plan: { situation, intent, actions, draft, setIntent },
}: {
  plan: Plan;
}): ReactNode {
  const { view, enemies } = situation;
  if (intent.tool === 'smoke') return null;
  const aimedAt = actions
    .filter(({ figure }) => (draft.selected ? figure === draft.selected : !draft.own.has(figure)))
    .flatMap(({ targets = [] }) => targets);
  const aiming = intent.tool === 'move' ? withTool(intent, 'moveAndFire') : intent;
  const canLetGo = intent.tool === 'grenade';
  return [...new Set(enemies.map(({ unit }) => unit))].map((unit) => (
    <div key={unit} role="group" aria-label={`Targets in ${nameOf(view, unit)}`}>
      <Hint>
        {intent.tool === 'melee' ? 'Charge' : 'Fire at'} {nameOf(view, unit)}
      </Hint>
      <Row gap={1}>
        {enemies
          .filter((enemy) => enemy.unit === unit)
          .map(({ id, name }) => (
            <Button
              key={id}
              size="small"
              pressed={aimedAt.includes(id)}
              onClick={() => setIntent(withTarget(aiming, canLetGo && id === intent.target ? null : id))}
            >
              {name}
            </Button>
          ))}
      </Row>
    </div>
  ));
}
