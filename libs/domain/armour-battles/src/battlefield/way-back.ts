// A house rule: backing away earns smoke, dice or a free move, so it must not be a way to advance or to stay put.
import { counted, type Refusal } from '@sandtable/battle';
import { bearing, bearingTo, inches, normalBearing, sees, type Piece } from '@sandtable/battlefield';
import { knownEnemies } from '../rules/forces';
import { refuse } from '../rules/refusals';
import type { Unit } from '../schemas/forces';
import type { State } from '../schemas/state';
import type { Allowance } from '../schemas/terms';
import { groundOf, pieceFor, SIGHT } from './ground';
import { backwards, furthestBack } from './retreats';

/** Degrees to either side of the nose or tail. */
const ARC = 60;
const SIDEWAYS = 90;
const LEAST_ROOM = inches(1);

function angleBetween(a: number, b: number): number {
  return Math.min(normalBearing(a - b), normalBearing(b - a));
}

function wrongWay(state: State, unit: Unit): string | undefined {
  const { table } = groundOf(state);
  const piece = pieceFor(state, unit);
  const tail = backwards(piece);
  const enemies = knownEnemies(state, unit.side).map((enemy) => pieceFor(state, enemy));
  const toward = (heading: number): Piece[] =>
    enemies.filter(({ pose }) => angleBetween(bearing(piece.pose, pose), heading) <= ARC);
  const [ahead, behind] = [toward(piece.pose.facing), toward(tail)];
  if (behind.length > ahead.length)
    return `has its tail to ${counted(behind.length, 'enemy', 'enemies')} and its front to ${ahead.length || 'none'}`;

  // The enemy may be hidden, so ground is gained only by a unit that has somebody to get away from.
  const isSeenBy = (some: Piece[]): boolean => some.some((enemy) => sees(table, enemy, piece, SIGHT));
  const offHome = angleBetween(tail, bearingTo(state.armies[unit.side].edge));
  if (offHome <= ARC || isSeenBy(ahead)) return undefined;
  if (offHome > SIDEWAYS) return 'would go away from its own table edge, and no enemy ahead sees it';
  return isSeenBy(enemies) ? undefined : 'would go sideways, and no enemy sees it';
}

export function cannotBackAway(state: State, unit: Unit, longestMove: Allowance): Refusal | undefined {
  const why = wrongWay(state, unit);
  if (why) return refuse('not-a-retreat', 'backing-away', `${unit.name} cannot back away: it ${why}.`);
  return furthestBack(state, unit, longestMove) < LEAST_ROOM
    ? refuse('no-room-behind', 'backing-away', `${unit.name} has no room to back away.`)
    : undefined;
}
