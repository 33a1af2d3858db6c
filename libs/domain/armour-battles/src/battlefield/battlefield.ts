import type { Refusal, Side } from '@sandtable/battle';
import type { Point, Pose } from '@sandtable/battlefield';
import type { Event } from '../schemas/events';
import type { Battery, Unit } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { Attack, Objective, State } from '../schemas/state';
import type { Aim, Allowance, Placement, Route, ShotChance, Track } from '../schemas/terms';

export interface Sighted {
  target: Unit;
  range: number | null;
}

export interface Movement {
  distance: number;
  track: Track | null;
  /** With no track to show the way, the players need to know what a unit is falling back from. */
  forcedBy?: string;
}

/** What the enemy can do about the rest of a move, or about a unit that stands and fires. */
export interface Watch {
  /** Every shot in range, at each place along the way. */
  sightings: ShotChance[];
  /** How far along its route the unit will get. */
  end: number;
  /** The enemy that it runs into there, if that is why it gets no further. */
  contact: string | null;
  /** Whether it spots this hidden enemy before it gets so far. */
  spotsBefore(hidden: Unit, at: number): boolean;
}

export interface RallySituation {
  toEnemy: number;
  inCover: boolean;
  seesEnemy: boolean;
}

/**
 * The whole questions that the rules put to the table. On a mapped table they are measured. On a real one
 * the players are asked, or left to see to it themselves, and whatever would be a position is null or empty.
 */
export interface Battlefield {
  /** Whether a move or shot stays open until its owner confirms it, or the opponent speaks up. */
  confirmsMoves: boolean;
  /** Why a player may not say that a hidden unit has been spotted. */
  cannotDeclareSpotted(): Refusal | undefined;
  /** Why a standing order may not wait for a range or a kill zone. */
  cannotMeasureTriggers(): Refusal | undefined;
  /** Why an umpire may not put a unit there. */
  cannotPlace(state: State, unit: Unit, pose: Pose): Refusal | undefined;

  deployment(
    state: State,
    side: Side,
    changes: OrderOf<'Deploy'>['units'],
  ): { placements: Placement[]; hidden: string[] } | Refusal;
  placements(state: State, units: Unit[]): Placement[];
  /** Where reserves line up on their edge. */
  entry(state: State, side: Side, units: Unit[], near?: Point): Placement[] | Refusal;
  hasRoomToEnter(state: State, side: Side, reserves: Unit[]): boolean;

  /** From the leader's centre to the nearest part of the unit. */
  commandDistance(state: State, leader: Unit, unit: Unit): number | null;
  /** Those of the candidates that rally with the leader, when the order names no group. */
  ralliedWith(leader: Unit, candidates: Unit[]): Unit[];
  rallySituation(state: State, unit: Unit): RallySituation;

  /** Judged on what the mover's side knows. */
  route(state: State, unit: Unit, order: OrderOf<'Move'>, allowance: Allowance): Route | null | Refusal;
  /** Undefined on a real table, where the players watch for themselves. */
  watch(state: State, exposed: Unit, watchers: Unit[]): Watch | undefined;
  /** The exposed unit's move up to a place on its route; undefined if that takes it nowhere. */
  progress(
    state: State,
    unit: Unit,
    at: number,
  ): (Movement & { rest: Route | null; spotted: string[] }) | undefined;
  /** Why it may not Disengage, Break Off or Scoot from where it stands. On a real table the players judge. */
  cannotBackAway(state: State, unit: Unit, longestMove: Allowance): Refusal | undefined;
  /** Where a disengaging unit may halt: at each piece of cover, and last at the end of its move. */
  withdrawalStops(state: State, unit: Unit, allowance: Allowance): number[];
  withdrawal(state: State, unit: Unit, distance: number): Movement;
  /** One move straight back, for Break-Off and Shoot and Scoot. */
  reversal(state: State, unit: Unit, allowance: Allowance): Movement & { route: Route | null };
  /** Away from a shot, or with no `aim` toward the unit's own edge. */
  push(state: State, unit: Unit, attack: Attack, distance: number): Movement;

  /** The known enemies that a unit sees within its arc, nearest first. */
  targetsInSight(state: State, firer: Unit): Sighted[];
  aim(state: State, firer: Unit, target: Unit): Aim | Refusal;
  /** The hidden units that an enemy sees from close by, after these events of the order in hand. */
  spotted(state: State, soFar: readonly Event[]): string[];

  /** A place for an Impact Marker, if an observer sees it and it is `within` reach of the present one. */
  observed(state: State, battery: Battery, point: Point | undefined, within?: number): Point | null | Refusal;
  markerAfter(state: State, battery: string, bearing: number, distance: number): Point | null;
  underFire(state: State, battery: Battery): string[];

  /** The objectives that one side alone has a unit near. */
  objectivesHeld(state: State): { objective: Objective; side: Side }[];
}
