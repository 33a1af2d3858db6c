import {
  legalTargets,
  mappedBattlefield,
  oddsOf,
  refusalOf,
  unitOf,
  type OrderInput,
  type PromptOf,
  type Unit,
  type UnitOptions,
  type View,
} from '@sandtable/armour-battles';
import type { Odds } from '@sandtable/battle';
import { useMemo, useState } from 'react';
import { useDraft } from '../../drafts';
import type { NoShot } from '../../shared/no-shot';
import { useControls } from '../parts/controls-context';
import { NO_EXTRAS, type Extras } from '../parts/pickers';
import { noShotAt } from './no-shot';
import { plansFor, withDraft, type Draft, type Plan } from './plans';
import { useQueue, type Queue } from './use-queue';

export interface Shot {
  target: Unit;
  order: OrderInput;
  odds: Odds | undefined;
  whyNot: string | undefined;
  /** Set if it is illegal, or certain to miss. */
  hindrance: NoShot | undefined;
}

/** The active group's orders, while they are being drawn up. */
export interface Activation {
  prompt: PromptOf<'ActivationPrompt'>;
  /** The unit in hand. */
  unit: Unit;
  options: UnitOptions;
  select(id: string): void;
  draftOf(id: string): Draft;
  redraft(draft: Draft): void;
  clear(): void;
  plans: Plan[];
  /** The view once the planned moves are made. */
  after: View;
  moves: OrderInput[];
  /** From where the unit will be, nearest first. */
  targets: Unit[];
  /** The target that the player has picked, and the one that they point at. */
  aimed: string | null;
  aim(id: string | null): void;
  point(id: string | null): void;
  extras: Extras;
  setExtras(extras: Extras): void;
  shotAt(id: string): Shot;
  /** At the enemy pointed at, or else the one picked, or else the nearest. */
  shot: Shot | undefined;
  queue: Queue;
}

/** Undefined while the decision is not the player's; the drafts wait for them. */
export function useActivation(prompt: PromptOf<'ActivationPrompt'> | undefined): Activation | undefined {
  const { view, seat } = useControls();
  const [chosen, choose] = useDraft<string | null>('unit in hand', null);
  const [drafts, setDrafts] = useDraft<Draft[]>('moves', []);
  const [aimed, aim] = useDraft<string | null>('target', null);
  const [pointed, point] = useState<string | null>(null);
  const [extras, setExtras] = useDraft('extra dice', NO_EXTRAS);
  const able = prompt?.units;
  const { plans, after } = useMemo(() => plansFor(view, drafts, able ?? []), [view, drafts, able]);

  function turnTo(id: string | null): void {
    choose(id);
    aim(null);
    setExtras(NO_EXTRAS);
  }
  const queue = useQueue(prompt !== undefined, (order) => {
    if (order.type === 'Move') setDrafts((all) => all.filter(({ unit }) => unit !== order.unit));
    if (order.type === 'Fire') turnTo(null);
  });

  const options =
    able?.find(({ unit }) => unit === chosen) ??
    able?.find(({ unit }) => !unitOf(view, unit).fired) ??
    able?.[0];
  if (!prompt || !options) return undefined;
  const unit = unitOf(view, options.unit);

  function shotAt(target: string): Shot {
    const order: OrderInput = { type: 'Fire', unit: unit.id, target, ...extras };
    const [enemy, refusal] = [unitOf(view, target), refusalOf(after, seat, order)];
    const hindrance = noShotAt(after, unit, enemy, refusal);
    return { target: enemy, order, whyNot: refusal?.message, hindrance, odds: oddsOf(after, order) };
  }
  const targets =
    plans.length === 0
      ? options.targets.map((id) => unitOf(view, id))
      : legalTargets(after, mappedBattlefield, unit)
          .map(({ target }) => target)
          .filter(({ id }) => !refusalOf(after, seat, { type: 'Fire', unit: unit.id, target: id }));
  const isStanding = (id: string | null): id is string =>
    view.units.some((each) => each.id === id && each.status === 'onTable');
  const target = [pointed, aimed].find(isStanding) ?? targets[0]?.id;

  const select = (id: string): void => (id === unit.id ? choose(id) : turnTo(id));
  return {
    prompt,
    unit,
    options,
    select,
    plans,
    after,
    targets,
    aimed,
    aim,
    point,
    extras,
    setExtras,
    shotAt,
    queue,
    draftOf: (id) => drafts.find((draft) => draft.unit === id) ?? { unit: id, waypoints: [] },
    redraft: (draft) => {
      select(draft.unit);
      setDrafts((all) => withDraft(all, draft));
    },
    clear: () => {
      setDrafts(
        drafts.some((draft) => draft.unit === unit.id)
          ? drafts.filter((draft) => draft.unit !== unit.id)
          : [],
      );
      aim(null);
    },
    moves: plans.flatMap(({ move }) => move?.order ?? []),
    shot: target === undefined ? undefined : shotAt(target),
  };
}
