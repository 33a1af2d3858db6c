import { distance, type Piece, type Point } from '@sandtable/battlefield';
import { bandOf } from '../../battlefield/shots';
import type { Unit } from '../../schemas/forces';
import { HULLS, ONE_MOVE } from './menace';
import { shotWorth, type Shot } from './shot-worth';
import type { Sightline } from './sightlines';
import { isLastTurn, nearestTo, within, type Enemy, type Situation, type Tank } from './situation';

export interface Threat {
  enemy: Enemy;
  /** The share of his shot that this tank should reckon with. */
  share: number;
  /** What he may do to it if he has to come and find it. */
  lurking: number;
  /** His opportunity fire as it drives off from where it stands. */
  parting: number;
}

/** The exchange of fire that a tank can expect at one place. */
export interface Firefight {
  shot: number;
  nextShot: number;
  danger: number;
}

const MOST_THREATS = 7;
const PLAIN_SHOT: Shot = { band: 'effective', onFlank: false, uphill: false, inCover: false };

/** Each gun fires once a turn, so there is safety in numbers. */
export function threatsTo(situation: Situation, { unit, piece }: Tank): Threat[] {
  const others = situation.friends.filter((friend) => friend.unit.id !== unit.id && !friend.unit.hidden);
  const { doctrine, view, side } = situation;
  const mayLeave = view.armies[side].dice.length > 0 && !view.oncePerTurn;
  const spent = isLastTurn(situation) ? 0 : doctrine.spentGun * (mayLeave ? 1 - doctrine.hitAndRun : 1);
  return nearestTo(situation.enemies, piece.pose, MOST_THREATS).map((enemy) => {
    const rivals = within(others, enemy.piece.pose, enemy.unit.profile.effectiveRange + HULLS);
    const inSight = rivals.filter((rival) => enemy.outlook(rival.piece));
    const crowd = 1 + inSight.length * doctrine.crowd;
    const line = enemy.isLoaded && enemy.outlook(piece);
    return {
      enemy,
      parting: line ? shotWorth(doctrine, enemy.unit, unit, replyAlong(enemy.unit, line)) : 0,
      share: (enemy.isLoaded ? doctrine.loadedGun : spent) / crowd,
      lurking: (shotWorth(doctrine, enemy.unit, unit, PLAIN_SHOT) * doctrine.lurkingGun) / crowd,
    };
  });
}

export function shotAlong({ profile }: Unit, line: Sightline, onFlank = line.flanksEnemy): Shot {
  return { band: bandOf(profile, line.range), onFlank, uphill: line.rise > 0, inCover: line.enemyIsCovered };
}

export function replyAlong({ profile }: Unit, line: Sightline, onFlank = false): Shot {
  return { band: bandOf(profile, line.range), onFlank, uphill: line.rise < 0, inCover: line.isCovered };
}

function areOnOppositeSides(at: Point, a: Point, b: Point): boolean {
  return (a.x - at.x) * (b.x - at.x) + (a.y - at.y) * (b.y - at.y) < 0;
}

export function firefightAt(
  { situation, tank, threats, moves }: { situation: Situation; tank: Tank; threats: Threat[]; moves: number },
  place: Piece,
): Firefight {
  const { unit } = tank;
  const { doctrine } = situation;
  const fight = { shot: 0, nextShot: 0, danger: 0 };
  const isMoving = place !== tank.piece;
  let drawn = 0;
  const seen: { threat: Threat; line: Sightline }[] = [];
  for (const threat of threats) {
    const { profile } = threat.enemy.unit;
    const away = distance(place.pose, threat.enemy.piece.pose) - HULLS;
    const line = away <= Math.max(profile.longRange, unit.profile.longRange) && threat.enemy.outlook(place);
    if (line) seen.push({ threat, line });
    else if (away <= profile.shortRange + ONE_MOVE) fight.danger += threat.lurking;
    if (!line && isMoving) drawn += threat.share * threat.parting;
  }
  if (seen.length > 1) seen.sort((a, b) => a.line.range - b.line.range);

  // The tank will face the nearest enemy, and may fire beyond him only once the group has engaged him.
  const front = seen[0]?.threat.enemy.piece.pose ?? place.pose;
  let isLegalTarget = true;
  for (const { threat, line } of seen) {
    const { enemy, share } = threat;
    const isFlanked = areOnOppositeSides(place.pose, front, enemy.piece.pose);
    const reply = shotWorth(doctrine, enemy.unit, unit, replyAlong(enemy.unit, line, isFlanked));
    if (isMoving && enemy.isLoaded) drawn += share * Math.max(reply, threat.parting);
    else fight.danger += share * reply;
    if (!isLegalTarget) continue;
    const onFlank = line.flanksEnemy && (moves > 1 || enemy.outlook(tank.piece)?.flanksEnemy === true);
    fight.shot = Math.max(
      fight.shot,
      shotWorth(doctrine, unit, enemy.unit, shotAlong(unit, line, onFlank), moves),
    );
    fight.nextShot = Math.max(fight.nextShot, shotWorth(doctrine, unit, enemy.unit, shotAlong(unit, line)));
    isLegalTarget = situation.view.activation?.firedAt.includes(enemy.unit.id) ?? false;
  }
  // Opportunity fire comes first, and may stop a moving tank before it can shoot.
  fight.shot /= 1 + drawn * doctrine.interruption;
  fight.danger += drawn;
  return fight;
}
