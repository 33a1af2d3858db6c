import { Memo } from '@sandtable/battle';
import { attackOdds, PLAIN_DEFENCE, toDisperse, type AttackOdds } from '../../odds/attack-odds';
import { has } from '../../rules/forces';
import { firePool, NO_BONUS, plainPool, reactionPool, type Bonus, type DicePool } from '../../rules/pools';
import type { Battery, Unit } from '../../schemas/forces';
import type { Aim } from '../../schemas/terms';
import type { Doctrine } from './doctrine';

export type Shot = Pick<Aim, 'band' | 'onFlank' | 'uphill' | 'inCover'>;

const USUAL_GUN = 8;
const BAND_NUMBERS = { short: 0, effective: 1, long: 2, beyond: 3 };

export function worthOf(
  doctrine: Doctrine,
  { dispersed, meanDisruption, suppressed }: AttackOdds,
  target: Unit,
): number {
  const lingering = meanDisruption - dispersed * toDisperse(target);
  const silenced = target.suppressed ? 0 : suppressed;
  const gun = Math.max(0.5, 1 + doctrine.prize * (target.profile.antiTankDice - USUAL_GUN));
  const quiet = target.fired ? 0 : Math.max(dispersed, silenced) * doctrine.silencing;
  const finished = dispersed * (1 - doctrine.writtenOff * target.disruption);
  return (finished + lingering * doctrine.disruption + silenced * doctrine.suppression + quiet) * gun;
}

function oddsAgainst(attack: DicePool, target: Unit, aim: Aim | null): AttackOdds {
  return attackOdds(attack, reactionPool(target, aim, PLAIN_DEFENCE), toDisperse(target));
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

const knownOdds = new Memo<number, AttackOdds>();

function shotOdds(firer: Unit, target: Unit, shot: Shot, moves: number, bonus: Bonus): AttackOdds {
  const key = bonus === NO_BONUS ? keyOf(firer, target, shot, moves) : undefined;
  const known = key === undefined ? undefined : knownOdds.get(key);
  if (known !== undefined) return known;
  const aim = { range: null, bearing: null, ...shot };
  const attack = firePool(firer, aim, { moves, ambush: firer.hidden || firer.ambushing, ...bonus });
  const odds = oddsAgainst(attack, target, aim);
  if (key !== undefined) knownOdds.set(key, odds);
  return odds;
}

export function shotWorth(
  doctrine: Doctrine,
  firer: Unit,
  target: Unit,
  shot: Shot,
  moves = 0,
  bonus = NO_BONUS,
): number {
  return shot.band === 'beyond' ? 0 : worthOf(doctrine, shotOdds(firer, target, shot, moves, bonus), target);
}

export function shellWorth(doctrine: Doctrine, { dice }: Battery, target: Unit): number {
  return worthOf(doctrine, oddsAgainst(plainPool(dice), target, null), target);
}
