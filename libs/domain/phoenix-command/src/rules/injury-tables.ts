import type { Injury, Morale } from '../schemas/terms';
import type { InjuryRow, Tables, Weapon } from '../tables/tables';

export interface Wound {
  location: string;
  stoppedByCover: boolean;
  injury: Injury;
}

function rowFor({ injuries }: Tables, total: number): InjuryRow {
  return injuries.find(({ upTo }) => total <= upTo) ?? (injuries.at(-1) as InjuryRow);
}

/** Cover takes its PF off the PEN only where it hides the part that is hit. */
export function woundFromShot(
  tables: Tables,
  total: number,
  { pen, cover, armour }: { pen: number; cover: number; armour: number },
): Wound {
  const row = rowFor(tables, total);
  const isCovered = row.low && cover > 0;
  const left = isCovered ? pen - cover : pen;
  if (isCovered && left <= 0) return { location: row.location, stoppedByCover: true, injury: 'none' };
  const injury =
    armour === 0 || left > 2 * armour ? row.unarmoured : left > armour ? row.pierced : row.stopped;
  return { location: row.location, stoppedByCover: false, injury };
}

export function woundFromBlow(tables: Tables, total: number, armour: number): Wound {
  const row = rowFor(tables, total);
  return {
    location: row.location,
    stoppedByCover: false,
    injury: armour > 0 ? row.meleeArmoured : row.melee,
  };
}

export function injuryFromBlast(tables: Tables, weapon: Weapon, range: number, sheltered: boolean): Injury {
  const row = tables.blasts.find(({ sdm }) => weapon.sdm <= sdm) ?? tables.blasts.at(-1);
  const band = tables.blastBands.findIndex((top) => range <= top);
  return row?.[sheltered ? 'sheltered' : 'exposed'][band] ?? 'none';
}

/** What a graze, or a light wound that leaves him standing, does to a figure's morale. */
export const AFTER_A_FRIGHT: Record<Morale, Morale> = {
  bold: 'shaken',
  shaken: 'panicked',
  panicked: 'panicked',
  fanatic: 'fanatic',
};
