import type { Refusal, Side } from '@sandtable/battle';
import type { Point } from '@sandtable/battlefield';
import type { Step } from '../schemas/events';
import type { Placement } from '../schemas/orders';
import type { MeleeAttack, StandingOrder } from '../schemas/terms';
import type { Figure, Unit } from '../schemas/view';
import type { KnownState } from '../state/state';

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
  /** When the lookout could first act, and which of its figures could then fire. */
  firstSight(lookout: Lookout): { at: number; figures: string[] } | null;
  /** When the movers first find a hidden unit, or are found. */
  firstSpotting(): { at: number; unit: string } | null;
  /** Whether the unit, from where it stands, could be a fresh sighting for the lookout. */
  mayComeIntoSight(lookout: Lookout, isMoving: boolean): boolean;
  /** The figures of `watcher` who have the unit in sight and range. Only `asked` need be asked about. */
  whoSees(watcher: Unit, asked: Figure[]): string[];
  /** How far the unit moves before a watcher who holds fire for `distance` has another chance. Null for never. */
  nextChanceAfter(distance: number | undefined): number | null;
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

/** What a kind of table does differently, to spare its players work. */
export interface Procedures {
  /** An action stays open until its owner confirms it, so that the opponent can call an interrupt. */
  confirmedActions: boolean;
  /** Units watch by standing order, unknown to the enemy. Without these, players say what their units see. */
  secretStandingOrders: boolean;
  /** A throw, or fire at a place, must name its point. */
  aimingPoints: boolean;
  /** A range is known only as the top of its band. */
  rangeBands: boolean;
  /** Shots that are alike are rolled together. */
  salvos: boolean;
  /** A unit is checked for stragglers only if it has moved or changed since its last check. */
  stragglersOnlyAfterChange: boolean;
}

/** Every question about the table that the rules ask. */
export interface Battlefield {
  procedures: Procedures;

  faultInDeployment(side: Side, placements: Placement[]): RouteFault | null;
  /** The same table with these figures put down elsewhere. */
  placed(placements: Placement[]): { steps: Step[]; field: Battlefield };
  /** An umpire's move of one figure. */
  reposition(figure: Figure, at: Point): { step: Step; fault: RouteFault | null } | Refusal;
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

  /** For each figure that has one, the nearest of these enemies in sight and range. */
  nearestTargets(figures: Figure[], enemies: Figure[]): NearestTarget[];
  /** The same without asking anybody, or null if only the players know. */
  targetsInSight(figures: Figure[], enemies: Figure[]): NearestTarget[] | null;
  /** Null for an aim that is out of sight or range. */
  linesOfFire(side: Side, aims: Aim[]): (LineOfFire | null)[];
  /** None of the unit's shots can hit. Players have only now measured, and may yet withdraw the order. */
  warnOfWastedFire(unit: Unit): void;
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
export type BattlefieldFor = (state: KnownState) => Battlefield;
