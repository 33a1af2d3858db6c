import { figureOf, mostShots, nameOf, styleOf, type Action, type Figure } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Button, Checkbox, Choices, Picker, Row } from '../../../ui';
import styles from '../parts/parts.module.css';
import { weaponsFor } from './attacks';
import { rejoined, withTarget, withTool, type Intent } from './draft';
import { isSpread } from './team-fire';
import type { Plan } from './use-plan';

function targetsIn({ situation: { view, enemies } }: Plan): { id: string; name: string }[] {
  return enemies.map(({ id, name, unit }) => ({ id, name: `${name}, ${nameOf(view, unit)}` }));
}

/** How many shots one figure takes, and at whom. */
function Shots({ plan, action }: { plan: Plan; action: Action }): ReactNode {
  const { situation, intent } = plan;
  const { targets = [], kind, shots: taken = targets.length } = action;
  const weapon = situation.view.tables.weapons.find(({ id }) => id === action.weapon);
  const style = styleOf(figureOf(situation.view, action.figure), kind);
  const most = weapon ? mostShots(weapon, style) : 0;
  const [first = ''] = targets;
  if (most < 2) return null;
  const setShots = (shots: string[]): void =>
    plan.setIntent({ ...intent, target: first, weapon: action.weapon, shots });
  const setCount = (shotCount: number): void =>
    intent.atPlace
      ? plan.setIntent({ ...intent, shotCount })
      : setShots(Array.from({ length: shotCount }, (_, shot) => targets[shot] ?? first));
  return (
    <>
      {style !== 'ragged' && (
        <Choices
          label="Shots"
          options={Array.from({ length: most }, (_, index) => ({ value: index + 1, label: index + 1 }))}
          value={taken}
          onChange={setCount}
        />
      )}
      <div className={styles.pair}>
        {targets.map(
          (target, shot) =>
            shot > 0 && (
              <Picker
                key={shot}
                label={`Shot ${shot + 1} at`}
                options={targetsIn(plan)}
                value={target}
                onPick={(id) => setShots(targets.with(shot, id))}
              />
            ),
        )}
      </div>
    </>
  );
}

function Attack({ plan, figure }: { plan: Plan; figure: Figure | undefined }): ReactNode {
  const { situation, intent, actions, setIntent } = plan;
  const { tool } = intent;
  const action = actions.find((each) => each.figure === figure?.id);
  const weapons = figure && tool !== 'melee' ? weaponsFor(situation.view, figure, tool) : [];
  return (
    <>
      <div className={styles.pair}>
        {tool !== 'smoke' && !intent.atPlace && situation.view.table && (
          <Picker
            label="Target"
            none={
              tool === 'grenade'
                ? 'A spot on the ground'
                : !figure && tool !== 'melee' && isSpread(situation.view, intent)
                  ? 'Easiest to hit'
                  : 'The nearest enemy'
            }
            options={targetsIn(plan)}
            value={intent.target}
            onPick={(id) => setIntent(withTarget(intent, id || null))}
          />
        )}
        {weapons.length > 1 && (
          <Picker
            label="Weapon"
            options={weapons}
            value={intent.weapon ?? action?.weapon}
            onPick={(weapon) => setIntent({ ...intent, weapon, shots: undefined })}
          />
        )}
        {!figure && tool !== 'melee' && !intent.atPlace && situation.enemies.length > 1 && (
          <Checkbox
            label="Spread the fire"
            checked={isSpread(situation.view, intent)}
            onChange={(spread) => setIntent({ ...intent, spread })}
          />
        )}
      </div>
      {action && <Shots plan={plan} action={action} />}
    </>
  );
}

/** The details of what the team, or the selected figure, has been asked to do. */
export function IntentOptions({ plan }: { plan: Plan }): ReactNode {
  const { situation, draft, intent, subjects, setIntent } = plan;
  const figure = draft.selected ? subjects[0] : undefined;
  const posture = (wanted: Intent['posture'], label: string): ReactNode => (
    <Button
      size="small"
      pressed={intent.posture === wanted}
      onClick={() => setIntent({ ...intent, posture: intent.posture === wanted ? null : wanted })}
    >
      {label}
    </Button>
  );
  const choosesPosture = intent.tool === 'move' && situation.purpose !== 'march';
  return (
    <>
      {!['move', 'doubleTime', 'wait'].includes(intent.tool) && <Attack plan={plan} figure={figure} />}
      {(choosesPosture || figure) && (
        <Row gap={1}>
          {choosesPosture && posture('prone', 'Lie down')}
          {choosesPosture && subjects.some(({ prone }) => prone) && posture('standing', 'Stand up')}
          {figure && (
            <Button
              size="small"
              pressed={intent.tool === 'wait'}
              onClick={() => setIntent(withTool(intent, intent.tool === 'wait' ? 'move' : 'wait'))}
            >
              Do nothing
            </Button>
          )}
          {figure && draft.own.has(figure.id) && (
            <Button size="small" onClick={() => plan.setDraft(rejoined(draft, figure.id))}>
              Follow the team
            </Button>
          )}
        </Row>
      )}
    </>
  );
}
