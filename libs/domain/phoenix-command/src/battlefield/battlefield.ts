import type { Side } from '@sandtable/battle';
import type { Point } from '@sandtable/battlefield';
import type { Step } from '../schemas/events';
import type { Placement } from '../schemas/orders';
import type { MeleeAttack, StandingOrder } from '../schemas/terms';
import type { Figure, Unit } from '../schemas/view';
import type { Scene } from '../state/state';

/** Bases this close are touching, so that a player need not place a figure to a hair. */
export const TOUCHING = 10;

/** The scatter die gives a direction in tenths of a circle. */
export const DEGREES_PER_FACE = 36;

export interface Route {
  figure: string;
  path: Point[];
  /** Whether he lies down at its end. */
  prone: boolean;
  allowance: number;
}

export type RouteFault = { figure: string } & (
  | { kind: 'tooFar'; cost: number; allowance: number }
  | { kind: 'blocked'; by: string }
  | { kind: 'noRoom'; by: string }
  | { kind: 'outsideZone' }
);

/** A figure attacking an enemy, firing at a place, or throwing at a spot. */
export interface Aim {
  figure: string;
  target: string | null;
  at: Point | null;
  reach: number;
  /** True for a warhead, which anything solid in its way sets off. */
  bursts?: boolean;
  atPlace?: boolean;
  /** True for a blow, which smoke does not hinder. */
  isBlow?: boolean;
}

export type AimFault = { aim: Aim } & ({ kind: 'unseen' } | { kind: 'tooFar'; range: number });

export interface LineOfFire {
  range: number;
  /** Whether the target is in or beside cover, or only has some between himself and the firer. */
  cover: 'none' | 'between' | 'beside';
  /** The Protection Factors of all that cover, added up. */
  protection: number;
  /** Whether something solid stands in a warhead's way. */
  screened: boolean;
  /** Where the target and that screen are, on a mapped table. */
  at: Point | null;
  screenAt: Point | null;
}

export interface Burst {
  side: Side;
  at: Point | null;
  /** For the players: where it came down. */
  where: string;
  /** The figure that it hit, if it did. */
  on: string | null;
}

export interface Exposure {
  figure: string;
  range: number;
  behindCover: boolean;
}

/** Whom fire at a place strikes, and the Protection Factor of his cover. */
export interface Struck {
  figure: string;
  protection: number;
}

export interface Lookout {
  unit: Unit;
  /** What the enemy must do besides being in sight and range. Null asks for the first sight of all. */
  trigger: StandingOrder | null;
  /** The distance to let him move first. */
  wait: number;
  /** True if sight is enough, however far its weapons reach. */
  anyRange?: boolean;
}

/** Figures move together, so one distance along their paths names a moment in an action. */
export interface Watch {
  /** How far the action has still to go. */
  length: number;
  /** When the lookout could first act, and which of its figures could then fire. */
  firstSight(lookout: Lookout): { at: number; figures: string[] } | null;
  /** When the movers first find a hidden unit, or are found. */
  firstSpotting(): { at: number; unit: string } | null;
}

export interface Dash {
  figure: string;
  /** Null if he stays where he is. */
  step: Step | null;
  reachesCover: boolean;
}

export interface NearestTarget {
  figure: string;
  target: string;
  range: number;
}

/** Every question about the table that the rules ask. */
export interface Battlefield {
  /** True on a real table, where the players say when a unit is seen and when an action is over. */
  isDeclared: boolean;

  faultInDeployment(side: Side, placements: Placement[]): RouteFault | null;
  /** The same table with these figures put down elsewhere. */
  placed(placements: Placement[]): { steps: Step[]; field: Battlefield };
  faultInRoutes(routes: Route[]): RouteFault | null;
  /** Judged from where the routes end. */
  faultInAims(routes: Route[], aims: Aim[]): AimFault | null;

  outOfContact(units: Unit[]): Unit[];
  /** Whether a march would make contact with a known enemy, other than by crossing his overwatch. */
  marchMakesContact(unit: Unit, routes: Route[]): boolean;
  outsideCommand(leader: Figure, figures: Figure[], distance: number): Figure[];

  watch(unit: Unit, routes: Route[]): Watch;
  /** Moves figures some way along their routes. An enemy in the way ends a route. Making room takes nobody out of the lookout's sight. */
  walk(routes: Route[], distance: number, lookout?: Lookout): { steps: Step[]; rest: Route[] };
  spottedUnits(): string[];
  /** Those of a unit's figures who could fire at an enemy unit as it stands. */
  withSightOf(enemy: Unit, figures: Figure[]): Figure[];

  /** For each figure that has one, the nearest of these enemies in sight and range. */
  nearestTargets(figures: Figure[], enemies: Figure[]): NearestTarget[];
  /** Null for an aim that is out of sight or range. */
  linesOfFire(side: Side, aims: Aim[]): (LineOfFire | null)[];
  /** The figure nearest to the place fired at, friend or foe, of those within `reach` of the firer. */
  underFire(aim: Aim, reach: number): Struck | null;
  /** Where a miss lands. The direction is in tenths of a circle. */
  scatter(from: Point | null, direction: number): Point | null;
  caughtIn(burst: Burst): Exposure[];
  inContact(attacks: MeleeAttack[]): MeleeAttack[];
  /** Those who stood to fight, and whose routes take them away. */
  leavingMelee(routes: Route[]): string[];
  enemyTouching(figure: Figure, enemies: Figure[]): Figure | undefined;

  /** Each figure's way to the nearest cover that is no nearer the enemy. Without any, he stays or runs on. */
  dashForCover(figures: Figure[], allowance: number, otherwise: 'stay' | 'run'): Dash[];
  runForEdge(figure: Figure): Step | 'gone' | 'cornered';
  retreat(unit: Unit): Step[];
  unitsThatSee(figure: Figure, units: Unit[]): Unit[];
  /** The objectives that one side has to itself. */
  objectivesHeld(): { objective: string; side: Side }[];
}

/** The table changes while an order is carried out, so rules ask about it as it stands. */
export type BattlefieldFor = (scene: Scene) => Battlefield;
