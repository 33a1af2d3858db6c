import { holding, posed, type Table } from '@sandtable/battlefield';
import type { Step } from '../schemas/events';
import type { Activation, Figure, Unit } from '../schemas/view';
import { changedState, copyOfFigure, copyOfUnit } from './copies';
import { formationOf, unitOf, type State } from './state';

type Change<Item> = Partial<Item> | ((item: Item) => Partial<Item>);

/** Changes the chosen items, and shares the rest with the old list. */
export function changed<Item extends object>(
  items: Item[],
  isChosen: (item: Item) => boolean,
  change: Change<Item>,
  copy = (item: Item): Item => ({ ...item }),
): Item[] {
  return items.map((item) =>
    isChosen(item) ? Object.assign(copy(item), typeof change === 'function' ? change(item) : change) : item,
  );
}

function withUnits(state: State, ids: string[], change: Change<Unit>): State {
  return changedState(state, {
    units: changed(state.units, ({ id }) => ids.includes(id), change, copyOfUnit),
  });
}

export function withUnit(state: State, id: string, change: Change<Unit>): State {
  return withUnits(state, [id], change);
}

export function withFigures(state: State, ids: string[], change: Change<Figure>): State {
  return changedState(state, {
    figures: changed(state.figures, ({ id }) => ids.includes(id), change, copyOfFigure),
  });
}

export function withActivation(state: State, unit: string, change: Partial<Activation>): State {
  const { activation } = state;
  return activation?.unit === unit
    ? changedState(state, { activation: { ...activation, ...change } })
    : state;
}

export function withTable(state: State, change: (table: Table) => Table): State {
  return state.table ? changedState(state, { table: change(state.table) }) : state;
}

export function withSteps(state: State, steps: Step[]): State {
  const stepOf = new Map(steps.map((step) => [step.figure, step]));
  const isMoved = ({ id }: { id: string }): boolean => stepOf.has(id);
  const figures = changed(
    state.figures,
    isMoved,
    ({ id }) => ({ prone: stepOf.get(id)?.prone ?? false }),
    copyOfFigure,
  );
  return withTable(changedState(state, { figures }), (table) =>
    holding(
      table,
      table.pieces.map((piece) => {
        const pose = stepOf.get(piece.id)?.pose;
        return pose ? posed(piece, pose) : piece;
      }),
    ),
  );
}

/** Frees whoever stood to fight one of these figures. */
export function released(state: State, attackers: string[]): State {
  const isHeld = ({ lockedWith }: Figure): boolean => lockedWith !== null && attackers.includes(lockedWith);
  return changedState(state, { figures: changed(state.figures, isHeld, { lockedWith: null }, copyOfFigure) });
}

export function actingAs(state: State, id: string, formation: string | null): State {
  const { name, echelon } = formation
    ? formationOf(state, formation)
    : { name: unitOf(state, id).teamName, echelon: 'fireteam' as const };
  return withUnit(state, id, { formation, name, echelon });
}

/** What these units have used up this turn goes with their figures into another unit. */
export function inheriting(state: State, heir: string, from: string[]): State {
  const units = [heir, ...from].map((id) => unitOf(state, id));
  return withUnit(state, heir, {
    activated: units.some(({ activated }) => activated),
    marched: units.some(({ marched }) => marched),
    raggedInterruptUsed: units.some(({ raggedInterruptUsed }) => raggedInterruptUsed),
  });
}

export function merged(state: State, head: string, formation: string, others: string[]): State {
  const figures = changed(state.figures, ({ unit }) => others.includes(unit), { unit: head }, copyOfFigure);
  const joined = actingAs(inheriting(changedState(state, { figures }), head, others), head, formation);
  return withUnits(joined, others, {
    status: 'merged',
    commandPoints: 0,
    prepared: false,
    holdingFireOn: [],
  });
}
