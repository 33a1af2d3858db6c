import type { Modifier } from '@sandtable/battle';
import type { LineOfFire } from '../battlefield/battlefield';
import type { FireStyle } from '../schemas/terms';
import type { Figure } from '../schemas/view';
import type { KnownState } from '../state/state';
import type { Grade, Tables, Weapon } from '../tables/tables';
import { modifiersFrom, netOf } from './modifiers';

export type Posture = 'open' | 'prone' | 'inCover' | 'firingOverCover' | 'atPlace';

export interface Shot {
  grade: Grade;
  weapon: Weapon;
  style: FireStyle;
  line: number;
  range: number;
  posture: Posture;
}

const POSTURES = {
  prone: 'target prone',
  inCover: 'target in cover',
  firingOverCover: 'target firing over cover',
  atPlace: 'fire at a place',
};

/** Only one line of the modifiers applies: the best that the target has. */
export function postureOf(tables: Tables, target: Figure, { cover }: LineOfFire): Posture {
  if (cover === 'none') return target.prone ? 'prone' : 'open';
  const covered = cover === 'beside' && target.firing ? 'firingOverCover' : 'inCover';
  return target.prone && tables.numbers.prone < tables.numbers[covered] ? 'prone' : covered;
}

/** A shot hits on `odds` or less. */
export function oddsOfHitting(tables: Tables, shot: Shot): { odds: number; modifiers: Modifier[] } {
  const { grade, weapon, style, line, range, posture } = shot;
  const row = tables.odds.find(({ section, shots }) => section === weapon.section && shots === line);
  const printed = row?.odds[tables.rangeBands.findIndex((top) => range <= top)];
  if (printed === undefined) throw new Error(`The tables have no odds for ${weapon.name} at that range.`);
  const modifiers = modifiersFrom([
    [`${grade.name.toLowerCase()} firer`, grade.aim],
    ['ragged fire', style === 'ragged' && tables.numbers.ragged],
    ['moving and firing', style === 'moving' && tables.numbers.moving],
    posture === 'open' ? ['', false] : [POSTURES[posture], tables.numbers[posture]],
  ]);
  return { odds: printed + netOf(modifiers), modifiers };
}

export function canStray(strayFire: boolean, weapon: Weapon, odds: number): boolean {
  return strayFire && odds < 0 && !weapon.blast && !weapon.smoke;
}

/** Whether no roll could make anything of a bullet. A warhead that misses still has to land. */
export function isHopeless({ options }: KnownState, weapon: Weapon, odds: number): boolean {
  return odds < 0 && !options.strayFire && !weapon.blast && !weapon.smoke;
}
