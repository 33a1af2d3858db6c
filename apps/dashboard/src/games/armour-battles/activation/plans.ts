import {
  previewMove,
  unitOf,
  type MovePreview,
  type Unit,
  type UnitOptions,
  type View,
} from '@sandtable/armour-battles';
import { isRefusal } from '@sandtable/battle';
import type { Course } from '../../shared';

export interface Draft extends Course {
  unit: string;
  reversing?: boolean;
}

export interface Plan {
  unit: Unit;
  draft: Draft;
  /** One or the other. */
  move?: MovePreview;
  problem?: string;
}

/** Each draft is judged as if those before it had been carried out. `after` is the view when all have been. */
export function plansFor(
  view: View,
  drafts: readonly Draft[],
  options: readonly UnitOptions[],
): { plans: Plan[]; after: View } {
  const plans: Plan[] = [];
  let after = view;
  for (const draft of drafts) {
    const isBlank = draft.waypoints.length === 0 && draft.facing === undefined;
    if (isBlank || !options.some(({ unit, canMove }) => canMove && unit === draft.unit)) continue;
    const unit = unitOf(after, draft.unit);
    const move = previewMove(after, unit, draft);
    plans.push(isRefusal(move) ? { unit, draft, problem: move.message } : { unit, draft, move });
    if (!isRefusal(move)) after = move.after;
  }
  return { plans, after };
}

/** A draft keeps its place in the order of march when it is changed. */
export function withDraft(drafts: readonly Draft[], draft: Draft): Draft[] {
  const index = drafts.findIndex(({ unit }) => unit === draft.unit);
  return index < 0 ? [...drafts, draft] : drafts.with(index, draft);
}
