import type { Point } from '@sandtable/battlefield';
import type { ActionKind } from '@sandtable/phoenix-command';
import { NO_COURSE, type Course } from '../../shared';

export type Tool = Exclude<ActionKind, 'throw'> | 'grenade' | 'smoke' | 'wait';

/** What a player has asked of a team or a figure. `actionsOf` works out how they would do it. */
export interface Intent {
  tool: Tool;
  course: Course;
  /** Null for the nearest enemy. */
  target: string | null;
  /** Whether the fire is at a place, and not at a figure. */
  atPlace: boolean;
  /** That place, or where a grenade is thrown. */
  spot: Point | null;
  /** Whether a team shares its fire among the target's unit, once the player has chosen. */
  spread?: boolean;
  /** How a plain move ends, even one of no distance. */
  posture: 'prone' | 'standing' | null;
  weapon?: string;
  /** A target for each shot, once the player has chosen them himself. */
  shots?: string[];
  /** How many shots at a place, once the player has chosen. */
  shotCount?: number;
}

export interface Draft {
  team: Intent;
  /** The figures who have orders of their own. */
  own: ReadonlyMap<string, Intent>;
  /** The figure being given orders; null for the whole team. */
  selected: string | null;
}

export function intentTo(tool: Tool): Intent {
  return { tool, course: NO_COURSE, target: null, atPlace: false, spot: null, posture: null };
}

export function draftOf(tool: Tool): Draft {
  return { team: intentTo(tool), own: new Map(), selected: null };
}

export function followsCourse(tool: Tool): boolean {
  return tool === 'move' || tool === 'doubleTime' || tool === 'moveAndFire';
}

export function isExplosive(tool: Tool): boolean {
  return tool === 'grenade' || tool === 'smoke';
}

export function isGunfire(tool: Tool): boolean {
  return tool === 'moveAndFire' || tool === 'disciplinedFire' || tool === 'raggedFire';
}

/** The draft with new orders for one figure, who is then selected, or for the team. */
export function withIntent(draft: Draft, figure: string | null, intent: Intent): Draft {
  return figure
    ? { ...draft, selected: figure, own: new Map(draft.own).set(figure, intent) }
    : { ...draft, team: intent };
}

export function rejoined(draft: Draft, figure: string): Draft {
  return { ...draft, selected: null, own: new Map([...draft.own].filter(([id]) => id !== figure)) };
}

export function withTool(intent: Intent, tool: Tool): Intent {
  const course = followsCourse(tool) ? intent.course : NO_COURSE;
  const place = intent.atPlace && isGunfire(tool) && { atPlace: true, spot: intent.spot };
  return { ...intentTo(tool), course, target: intent.target, spread: intent.spread, ...place };
}

/** Picking ground means going there. Whoever had picked a target fires on the way. */
export function withCourse(intent: Intent, course: Course): Intent {
  if (followsCourse(intent.tool)) return { ...intent, course };
  const firesOn = intent.tool === 'disciplinedFire' && (intent.target !== null || intent.atPlace);
  return { ...withTool(intent, firesOn ? 'moveAndFire' : 'move'), course };
}

/** Picking an enemy means firing at him: on the move if there is a path, and otherwise with care. */
export function withTarget(intent: Intent, target: string | null): Intent {
  const aimed = { ...intent, target, atPlace: false, spot: null, shots: undefined };
  if (intent.tool !== 'move' && intent.tool !== 'doubleTime' && intent.tool !== 'wait') return aimed;
  return withTool(aimed, intent.course.waypoints.length > 0 ? 'moveAndFire' : 'disciplinedFire');
}
