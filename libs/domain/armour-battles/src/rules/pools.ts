import { showing, type Modifier, type Roll } from '@sandtable/battle';
import type { Unit } from '../schemas/forces';
import type { Attack } from '../schemas/state';
import type { Aim } from '../schemas/terms';
import { has } from './forces';

export interface DicePool {
  dice: number;
  target: number;
  modifiers: Modifier[];
}

export interface Bonus {
  wildDie: boolean;
  staffOrder: boolean;
}

export const NO_BONUS: Bonus = { wildDie: false, staffOrder: false };
const USUAL_TARGET = 4;

const easier = (name: string): Modifier => ({ name, dice: 0, target: -1 });
const harder = (name: string): Modifier => ({ name, dice: 0, target: 1 });
const moreDice = (dice: number, name: string): Modifier => ({ name, dice, target: 0 });
const fewerDice = (dice: number, name: string): Modifier => moreDice(-dice, name);

/** A target number stays within 2 to 6: each point past either end is traded for a die. */
export function pool(
  base: { dice: number; target: number },
  candidates: (Modifier | false)[] = [],
): DicePool {
  const modifiers = candidates.filter((modifier) => modifier !== false);
  const wanted = modifiers.reduce((sum, { target }) => sum + target, base.target);
  const excess = Math.min(6, Math.max(2, wanted)) - wanted;
  if (excess !== 0)
    modifiers.push({
      name: excess < 0 ? 'target number above 6' : 'target number below 2',
      dice: excess,
      target: excess,
    });
  const dice = modifiers.reduce((sum, modifier) => sum + modifier.dice, base.dice);
  return { dice: Math.max(0, dice), target: wanted + excess, modifiers };
}

function bonusDice({ wildDie, staffOrder }: Bonus): (Modifier | false)[] {
  return [wildDie && moreDice(1, 'wild die'), staffOrder && moreDice(1, 'Staff Order')];
}

export function firePool(firer: Unit, aim: Aim, attack: Bonus & Pick<Attack, 'moves' | 'ambush'>): DicePool {
  const base = { dice: firer.profile.antiTankDice, target: USUAL_TARGET };
  if (aim.band === 'beyond') return pool(base, [fewerDice(base.dice, 'out of range')]);
  return pool(base, [
    aim.band === 'short' && easier('short range'),
    aim.band === 'long' && harder('long range'),
    aim.onFlank && easier('flank or rear'),
    attack.moves > 1 && fewerDice(attack.moves - 1, attack.moves === 2 ? 'double move' : 'triple move'),
    aim.uphill && fewerDice(1, 'target uphill'),
    attack.ambush && moreDice(1, 'ambush'),
    ...bonusDice(attack),
  ]);
}

export interface Defence extends Bonus {
  breakOff: boolean;
  scooting: boolean;
}

/** `aim` is null under artillery, against which neither cover nor a low hull helps. */
export function reactionPool(target: Unit, aim: Aim | null, defence: Defence): DicePool {
  return pool({ dice: target.profile.reactionDice, target: USUAL_TARGET }, [
    target.suppressed && harder('suppressed'),
    aim !== null && aim.inCover && moreDice(1, 'light cover'),
    aim !== null && has(target, 'lowProfile') && moreDice(1, 'Low Profile'),
    defence.breakOff && moreDice(2, 'Break-Off'),
    defence.scooting && moreDice(2, 'Shoot and Scoot'),
    ...bonusDice(defence),
  ]);
}

export function rallyPool(
  dice: number,
  target: number,
  situation: { inCover: boolean; seesEnemy: boolean },
  bonus: Bonus,
): DicePool {
  return pool({ dice, target }, [
    situation.inCover && moreDice(1, 'light cover'),
    !situation.seesEnemy && moreDice(1, 'no enemy in sight'),
    ...bonusDice(bonus),
  ]);
}

export function plainPool(dice: number): DicePool {
  return pool({ dice, target: USUAL_TARGET });
}

export function sixesIn(roll: Roll): number {
  return showing(roll, [6]);
}

export function countOf(face: number, faces: readonly number[]): number {
  return faces.filter((each) => each === face).length;
}
