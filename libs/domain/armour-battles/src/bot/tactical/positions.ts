import { distance, inches, type Piece, type Point } from '@sandtable/battlefield';
import { OBJECTIVE_RANGE } from '../../battlefield/ground';
import { COMMAND_RANGE } from '../../rules/command-groups';
import { barragesOn, type Barrage } from './artillery';
import { firefightAt, threatsTo, type Threat } from './firefight';
import { goalFor, nextBound, objectiveGoalsOf, type Goal, type ObjectiveGoal } from './goals';
import { postsWithin, type Post } from './posts';
import { prospectAt, prospectsOf, type Prospects } from './prospects';
import { scoutingWorth, suspectsNear, type Suspects } from './scouting';
import { isLastTurn, isLoaded, middleOf, within, type Situation, type Tank } from './situation';

/** What one tank has in mind when it weighs places to be. */
export interface Intent {
  situation: Situation;
  tank: Tank;
  moves: number;
  reach: number;
  threats: Threat[];
  barrages: Barrage[];
  goal: Goal;
  /** The objectives that no other tank of ours is standing on, and that need one. */
  objectives: ObjectiveGoal[];
  /** Where the rest of its group has gone. */
  company?: Point;
  /** The middle of the rest of the army. */
  army?: Point;
  suspects: Suspects;
  prospects?: Prospects;
}

export interface Position {
  piece: Piece;
  worth: number;
  shot: number;
}

const LAST_STAND = 0.3;
const ELBOW_ROOM = inches(2.3);

export function intentOf(
  situation: Situation,
  tank: Tank,
  moves: number,
  reach: number,
  company?: Point,
): Intent {
  const { piece } = tank;
  const threats = threatsTo(situation, tank);
  const others = situation.friends.filter(({ unit }) => unit.id !== tank.unit.id && !unit.hidden);
  const needsUs = ({ point, isOurs, isThreatened }: ObjectiveGoal): boolean =>
    (!isOurs || isThreatened) && within(others, point, OBJECTIVE_RANGE).length === 0;
  return {
    situation,
    tank,
    moves,
    reach,
    threats,
    prospects: prospectsOf(situation, tank, threats),
    barrages: barragesOn(situation, tank.unit),
    goal: nextBound(situation, piece, goalFor(situation, piece.pose), reach),
    objectives: objectiveGoalsOf(situation).filter(needsUs),
    company,
    army: situation.doctrine.massing > 0 ? middleOf(others) : undefined,
    suspects: suspectsNear(situation, tank, reach),
  };
}

/** What a place is worth apart from the shooting: progress, objectives, shellfire and company. */
function groundWorth({ situation, goal, objectives, barrages, company, army }: Intent, point: Point): number {
  const { inchGained, inchAstray, objective, lastObjective, hurry, paceWhenAhead, massing } =
    situation.doctrine;
  const pace = situation.isAhead ? paceWhenAhead : 1 + hurry * situation.haste;
  const beyond = (to: Point, slack: number): number => Math.max(0, distance(point, to) - slack) / inches(1);
  let held = 0;
  for (const each of objectives) if (distance(point, each.point) <= OBJECTIVE_RANGE) held += each.worth;
  let shelling = 0;
  for (const each of barrages) if (distance(point, each.point) <= each.radius) shelling += each.harm;
  return (
    held * objective * (situation.view.turn >= situation.view.turnLimit ? lastObjective : 1) -
    shelling -
    beyond(goal.point, goal.slack) * inchGained * pace -
    (company ? beyond(company, COMMAND_RANGE - inches(1)) * inchAstray : 0) -
    (army ? beyond(army, COMMAND_RANGE) * massing : 0)
  );
}

/** A broken army can only hope to break the enemy before the turn ends. */
function cautionOf({ view, side, doctrine }: Situation): number {
  return doctrine.watchesMorale && view.armies[side].morale === 0 ? LAST_STAND : doctrine.caution;
}

/** `shot` is the part that comes from firing there in this activation. */
export function worthAt(intent: Intent, { piece, sheltered }: Post): { worth: number; shot: number } {
  const { situation, tank } = intent;
  const { shot, nextShot, danger } = firefightAt(intent, piece);
  const prospect = prospectAt(situation, tank, intent.prospects, piece);
  const now = isLoaded(tank.unit) ? Math.max(0, shot - prospect.kept) : 0;
  const later = isLastTurn(situation) ? 0 : nextShot * situation.doctrine.nextShot;
  const caution =
    cautionOf(situation) *
    (1 - situation.haste * situation.doctrine.daring) *
    (1 + tank.unit.disruption * situation.doctrine.wariness);
  const shelter = sheltered ? situation.doctrine.cover : 0;
  const ground = groundWorth(intent, piece.pose) + scoutingWorth(intent.suspects, piece) + prospect.worth;
  return { worth: now + later + shelter - danger * caution + ground, shot: now };
}

/** An ambush is worth keeping, until the battle is slipping away. */
export function worthOfStaying(intent: Intent): { worth: number; shot: number } {
  const { unit, piece } = intent.tank;
  const { worth, shot } = worthAt(intent, { piece, sheltered: true });
  const concealment = unit.hidden ? intent.situation.doctrine.hiding * (1 - intent.situation.haste) : 0;
  return { worth: worth + concealment, shot };
}

/** The free posts within reach as the crow flies. */
export function positionsFor(intent: Intent, extras: Post[] = []): Position[] {
  const { situation, tank, reach } = intent;
  const { table, friends, enemies } = situation;
  const from = tank.piece.pose;
  const neighbours = within([...friends, ...enemies], from, reach + ELBOW_ROOM).filter(
    ({ unit }) => unit.id !== tank.unit.id,
  );
  const isFree = ({ piece }: Post): boolean =>
    neighbours.every((other) => distance(other.piece.pose, piece.pose) > ELBOW_ROOM);
  return postsWithin(table, from, reach)
    .concat(extras)
    .filter(isFree)
    .map((post) => {
      const { worth, shot } = worthAt(intent, post);
      return { piece: post.piece, worth, shot };
    });
}

/** The same positions for a tank that may take this shot before it sets off. */
export function afterFiring(positions: Position[], shot: number): Position[] {
  if (shot === 0) return positions;
  return positions.map(({ piece, worth, shot: there }) => ({
    piece,
    worth: worth + Math.max(0, shot - there),
    shot: there,
  }));
}
