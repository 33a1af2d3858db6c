import { distance, inches, type Piece } from '@sandtable/battlefield';
import { bandOf } from '../../battlefield/shots';
import type { Unit } from '../../schemas/forces';
import type { Doctrine } from './doctrine';
import type { Menace } from './foresight';
import { shotWorth, type Shot } from './shot-worth';

export const NO_MENACE: Menace = { standing: 0, closing: 0, hunting: 0, allStanding: 0, allHunting: 0 };

export const ONE_MOVE = inches(9);
export const HULLS = inches(2);

export function gapBetween(a: Piece, b: Piece): number {
  return distance(a.pose, b.pose) - HULLS;
}

/** The menace with one more target. `shot` is null if the gun does not see it. */
export function withTarget(
  doctrine: Doctrine,
  menace: Menace,
  gun: Unit,
  target: Unit,
  shot: Shot | null,
  gap: number,
): Menace {
  const band = bandOf(gun.profile, gap - ONE_MOVE);
  if (band === 'beyond') return menace;
  const { onFlank = false, uphill = false, inCover = false } = shot ?? {};
  const standing = shot ? shotWorth(doctrine, gun, target, shot) : 0;
  const moving = shotWorth(doctrine, gun, target, { band, onFlank, uphill, inCover });
  return {
    standing: Math.max(menace.standing, standing),
    closing: shot ? Math.max(menace.closing, moving) : menace.closing,
    hunting: Math.max(menace.hunting, moving),
    allStanding: menace.allStanding + standing,
    allHunting: menace.allHunting + moving,
  };
}

export function worthOfMenace(menace: Menace, weights: Menace): number {
  return (
    menace.standing * weights.standing +
    menace.closing * weights.closing +
    menace.hunting * weights.hunting +
    menace.allStanding * weights.allStanding +
    menace.allHunting * weights.allHunting
  );
}
