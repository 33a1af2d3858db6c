import {
  battlefieldOf,
  type Battlefield,
  type Figure,
  type LineOfFire,
  type View,
} from '@sandtable/phoenix-command';

/** The range and cover that a player says they have on a real table. */
export type Declared = Pick<LineOfFire, 'range' | 'cover'>;

/** What a plan is for, and whom it can involve. */
export interface Situation {
  view: View;
  unit: string;
  purpose: 'act' | 'interrupt' | 'march';
  actors: Figure[];
  enemies: Figure[];
}

/** The lib plans for whole units, so a plan for fewer is made in a view that has only them. */
export function withOnly(view: View, figures: Figure[]): View {
  return { ...view, figures };
}

/** On a real table every shot is taken to have the declared range and cover. */
export function fieldFor(view: View, { range, cover }: Declared): Battlefield {
  const field = battlefieldOf(view);
  if (view.table) return field;
  const line: LineOfFire = { range, cover, protection: 0, screened: false, at: null, screenAt: null };
  return { ...field, linesOfFire: (_side, aims) => aims.map(({ reach }) => (range <= reach ? line : null)) };
}

export function usualDeclaration({ tables: { rangeBands } }: View): Declared {
  return { range: rangeBands[1] ?? rangeBands[0] ?? 0, cover: 'none' };
}
