import { chanceToPass, facesOf, type Roll } from '@sandtable/battle';
import { AFTER_A_FRIGHT, woundFromShot } from '../rules/injury-tables';
import { canStray } from '../rules/odds-of-hitting';
import type { Injury, Morale } from '../schemas/terms';
import type { Tables, Weapon } from '../tables/tables';

/** The chance that a figure is in each state. */
export type Condition = Record<Morale | 'incapacitated', number>;

const NOTHING: Condition = { bold: 0, shaken: 0, panicked: 0, fanatic: 0, incapacitated: 0 };
const STATES = Object.keys(NOTHING) as (keyof Condition)[];

export const D10 = facesOf('d10');

export function chanceOf(needs: Pick<Roll, 'test' | 'target'>): number {
  return chanceToPass('d10', needs);
}

/** The Odds of Hitting are no percentage: "30% to hit (odds 2)". */
export function oddsInWords(odds: number): string {
  return `${Math.round(100 * chanceOf({ test: 'atMost', target: odds }))}% to hit (odds ${odds})`;
}

export function certainly(morale: Morale): Condition {
  return { ...NOTHING, [morale]: 1 };
}

/** The condition after a d10 is rolled, given the condition after each face. */
export function overD10(after: (face: number) => Condition): Condition {
  const sum = { ...NOTHING };
  for (const condition of D10.map(after))
    for (const state of STATES) sum[state] += condition[state] / D10.length;
  return sum;
}

export function afterInjury(before: Condition, injury: Injury, knockout: number): Condition {
  if (injury === 'none') return before;
  const faints = chanceOf({ test: 'atMost', target: knockout });
  const falls = { graze: 0, lightWound: faints, criticalWound: 1 }[injury];
  const after = { ...NOTHING, incapacitated: before.incapacitated };
  for (const morale of Object.keys(AFTER_A_FRIGHT) as Morale[]) {
    const stands = before[morale] * (1 - falls);
    const panics = morale === 'fanatic' && injury === 'lightWound' ? faints : 0;
    after.incapacitated += before[morale] * falls;
    after.panicked += stands * panics;
    after[AFTER_A_FRIGHT[morale]] += stands * (1 - panics);
  }
  return after;
}

export interface Exposed {
  tables: Tables;
  knockout: number;
  armour: number;
  cover: number;
}

function afterRound(
  before: Condition,
  { tables, knockout, armour, cover }: Exposed,
  weapon: Weapon,
  stray = 0,
): Condition {
  return overD10((face) => {
    const { injury } = woundFromShot(tables, face + weapon.sdm + stray, { pen: weapon.pen, cover, armour });
    return afterInjury(before, injury, knockout);
  });
}

export function afterHit(before: Condition, target: Exposed, weapon: Weapon): Condition {
  return Array.from({ length: weapon.hits }).reduce<Condition>(
    (now) => afterRound(now, target, weapon),
    before,
  );
}

export function afterBullet(
  before: Condition,
  target: Exposed,
  weapon: Weapon,
  odds: number,
  strayFire: boolean,
): Condition {
  const hit = afterHit(before, target, weapon);
  return overD10((face) => {
    if (face <= odds) return hit;
    return canStray(strayFire, weapon, odds) ? afterRound(before, target, weapon, odds - face) : before;
  });
}
