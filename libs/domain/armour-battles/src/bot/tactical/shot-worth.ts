import { Memo } from '@sandtable/battle';
import { attackOdds, PLAIN_DEFENCE, toDisperse, type AttackOdds } from '../../odds/attack-odds';
import { has } from '../../rules/forces';
import { firePool, NO_BONUS, plainPool, reactionPool, type DicePool } from '../../rules/pools';
import type { Battery, Unit } from '../../schemas/forces';
import type { Aim } from '../../schemas/terms';
import { WEIGHTS } from './weights';

export type Shot = Pick<Aim, 'band' | 'onFlank' | 'uphill' | 'inCover'>;

const BAND_NUMBERS = { short: 0, effective: 1, long: 2, beyond: 3 };

export function worthOf({ dispersed, meanDisruption, suppressed }: AttackOdds, target: Unit): number {
  const lingering = meanDisruption - dispersed * toDisperse(target);
  const silenced = target.suppressed ? 0 : suppressed;
  return dispersed + lingering * WEIGHTS.disruption + silenced * WEIGHTS.suppression;
}

function attackWorth(attack: DicePool, target: Unit, aim: Aim | null): number {
  return worthOf(attackOdds(attack, reactionPool(target, aim, PLAIN_DEFENCE), toDisperse(target)), target);
}

/** All that decides a shot's odds, as one number. A pack's dice are fewer than 32. */
function keyOf(firer: Unit, target: Unit, shot: Shot, moves: number): number {
  const dice = (firer.profile.antiTankDice * 32 + target.profile.reactionDice) * 32 + toDisperse(target);
  const conditions =
    Number(shot.onFlank) +
    2 * Number(shot.uphill) +
    4 * Number(shot.inCover) +
    8 * Number(firer.hidden || firer.ambushing) +
    16 * Number(target.suppressed) +
    32 * Number(has(target, 'lowProfile'));
  return ((dice * 64 + conditions) * 4 + BAND_NUMBERS[shot.band]) * 4 + moves;
}

const worths = new Memo<number, number>();

export function shotWorth(firer: Unit, target: Unit, shot: Shot, moves = 0, bonus = NO_BONUS): number {
  if (shot.band === 'beyond') return 0;
  const key = bonus === NO_BONUS ? keyOf(firer, target, shot, moves) : undefined;
  const known = key === undefined ? undefined : worths.get(key);
  if (known !== undefined) return known;
  const aim = { ...shot, range: null, bearing: null };
  const attack = firePool(firer, aim, { ...bonus, moves, ambush: firer.hidden || firer.ambushing });
  const worth = attackWorth(attack, target, aim);
  if (key !== undefined) worths.set(key, worth);
  return worth;
}

export function shellWorth({ dice }: Battery, target: Unit): number {
  return attackWorth(plainPool(dice), target, null);
}
