import { distance } from '@sandtable/battlefield';
import { refusalOf, type Figure } from '@sandtable/phoenix-command';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { Button, Checkbox, Hint, Notice, Row, useKeyDown } from '../../../ui';
import { useControls } from '../parts/controls-context';
import styles from '../parts/parts.module.css';
import { placeOf } from '../parts/places';
import { intentTo, isExplosive, isGunfire, withIntent, withTarget, withTool, type Tool } from './draft';
import { FigureList } from './figure-list';
import { IntentOptions } from './intent-options';
import { whyNoShot } from './no-shot';
import { previewOf } from './plan-preview';
import { orderFor } from './plan';
import { PlanDrawing } from './plan-drawing';
import { PlanReview } from './plan-review';
import type { Situation } from './situation';
import { TargetButtons } from './target-buttons';
import { hintFor, TOOL_NAMES, TOOLS, whyNotFigure, whyNotTool } from './tools';
import { usePlan, type Plan } from './use-plan';
import { usePlanInput } from './use-plan-input';

const GO = { act: 'Go (1 CP)', interrupt: 'Interrupt', march: 'March' };

/** A team has one man throw at a time: the nearest to the enemy of those with no orders of their own. */
function throwerFor({ situation: { view, actors, enemies }, draft }: Plan, tool: Tool): Figure | undefined {
  const away = (figure: Figure): number => {
    const at = placeOf(view, figure.id);
    return at
      ? Math.min(Number.MAX_SAFE_INTEGER, ...enemies.map(({ id }) => distance(at, placeOf(view, id) ?? at)))
      : 0;
  };
  return actors
    .filter((figure) => !whyNotFigure(view, figure, tool))
    .sort((a, b) => Number(draft.own.has(a.id)) - Number(draft.own.has(b.id)) || away(a) - away(b))[0];
}

function Tools({ plan }: { plan: Plan }): ReactNode {
  const { prompts } = useControls();
  const { situation, draft, intent, subjects } = plan;
  function choose(tool: Tool): void {
    const thrower = isExplosive(tool) && !draft.selected && throwerFor(plan, tool);
    if (thrower) plan.setDraft(withIntent(draft, thrower.id, intentTo(tool)));
    else plan.setIntent(withTool(intent, tool));
  }
  return (
    <div className={styles.tools} role="group" aria-label="Action">
      {TOOLS.map((tool) => (
        <Button
          key={tool}
          size="small"
          pressed={tool === intent.tool}
          whyNot={whyNotTool(situation, prompts, subjects, tool)}
          onClick={() => choose(tool)}
        >
          {TOOL_NAMES[tool]}
        </Button>
      ))}
    </div>
  );
}

function useKey(key: string, onPress: () => void): void {
  useKeyDown((event) => {
    const isTyping =
      event.target instanceof Element &&
      event.target.closest('input:not([type=checkbox], [type=radio]), select, textarea, dialog');
    if (event.key === key && !isTyping && !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey)
      onPress();
  });
}

interface PlannerProps {
  situation: Situation;
  firstTool: Tool;
  /** Offered a figure of another unit who is picked before anything is planned. It says whether it took him. */
  onFriend?(figure: string): boolean;
  /** What else could be done, beside the button that carries the plan out. */
  children?: ReactNode;
  /** What each of those choices does. */
  consequences?: ReactNode;
}

/** Draws up one action for a whole team, with exceptions for single figures, and gives the order. */
export function Planner({ situation, firstTool, onFriend, children, consequences }: PlannerProps): ReactNode {
  const { prompts, giveOrder, busy } = useControls();
  const plan = usePlan(situation, firstTool);
  const { draft, intent, subjects, actions, declared } = plan;
  const { view, purpose } = situation;
  usePlanInput(plan, !whyNotTool(situation, prompts, subjects, 'move'), onFriend);

  // Sight lines are the slow part, so they trail a drag instead of holding it up.
  const reviewed = useDeferredValue(
    useMemo(() => ({ situation, actions: plan.preview }), [situation, plan.preview]),
  );
  const planPreview = useMemo(
    () => previewOf(reviewed.situation, prompts, reviewed.actions, declared),
    [reviewed, prompts, declared],
  );

  const order = orderFor(situation, actions);
  const noShot = useMemo(
    () => whyNoShot(situation, subjects, intent, actions),
    [situation, subjects, intent, actions],
  );
  const whyNot =
    actions.length === 0
      ? (noShot ?? `Nobody has anything to do yet. ${hintFor(situation, intent)}`)
      : refusalOf(view, prompts, order)?.message;
  const go = (): void => void (whyNot || giveOrder(order));
  useKey('g', go);

  return (
    <>
      {draft.selected && (
        <div className={styles.single}>
          <span>
            Orders for <strong>{subjects[0]?.name}</strong> alone
          </span>
          <Button size="small" icon="back" onClick={() => plan.setDraft({ ...draft, selected: null })}>
            Whole team
          </Button>
        </div>
      )}
      {purpose !== 'march' && <Tools plan={plan} />}
      {purpose === 'act' && isGunfire(intent.tool) && (
        <Checkbox
          label="Fire at a place"
          checked={intent.atPlace}
          onChange={(atPlace) => plan.setIntent({ ...withTarget(intent, null), atPlace })}
        />
      )}
      <div className={styles.prompt}>
        {noShot ? (
          <Notice tone="warning">
            {noShot}
            {!draft.selected &&
              actions.some(({ targets }) => targets?.length) &&
              ' As it is, they attack others.'}
          </Notice>
        ) : (
          <Hint>{hintFor(situation, intent)}</Hint>
        )}
        {!plan.isFresh && (
          <Button tone="quiet" size="small" icon="undo" label="Start again" onClick={plan.clear} />
        )}
      </div>
      {!view.table && purpose !== 'march' && <TargetButtons plan={plan} />}
      <Row gap={1} className={styles.commit}>
        <Button tone="primary" aria-keyshortcuts="G" whyNot={whyNot} disabled={busy} onClick={go}>
          {GO[purpose]}
        </Button>
        {children}
      </Row>
      <PlanReview plan={plan} planPreview={planPreview} />
      <IntentOptions plan={plan} />
      {consequences}
      <FigureList plan={plan} planPreview={planPreview} />
      {view.table && planPreview.odds && <Hint>{planPreview.odds.summary}</Hint>}
      {view.table && <PlanDrawing plan={plan} planPreview={planPreview} />}
    </>
  );
}
