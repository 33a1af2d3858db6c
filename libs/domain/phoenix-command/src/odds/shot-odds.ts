import { check, counted, failure, idsOf, type Checked, type Modifier } from '@sandtable/battle';
import { formatInches, inches } from '@sandtable/battlefield';
import * as z from 'zod';
import { injuryFromBlast } from '../rules/injury-tables';
import { oddsOfHitting, type Posture } from '../rules/odds-of-hitting';
import { lineFor, mostShots } from '../rules/weapons';
import { fireStyleSchema } from '../schemas/terms';
import { byId } from '../state/state';
import { standardPack, tablesFrom } from '../tables/pack';
import type { Pack } from '../tables/pack-schema';
import type { Tables, Weapon } from '../tables/tables';
import {
  afterBullet,
  afterHit,
  afterInjury,
  certainly,
  chanceOf,
  overD10,
  type Condition,
  type Exposed,
} from './condition';

/** One figure firing at one Bold figure. Names are ids from the table pack. */
export interface ShotQuestion {
  weapon: string;
  /** The firer's troop grade. */
  quality: string;
  /** In inches. */
  range: number;
  /** By default, as many as the style allows. */
  shots?: number;
  /** `disciplined` by default, `moving` or `ragged`. */
  style?: string;
  /** `open` by default, `prone`, `inCover` or `firingOverCover`. */
  cover?: string;
  /** What the cover is made of. By default it stops nothing. */
  material?: string;
  armour?: string;
  /** The target's troop grade; by default the firer's. */
  targetQuality?: string;
  strayFire?: boolean;
}

export interface ShotOdds {
  shots: number;
  /** Each shot hits on this or less. */
  oddsOfHitting: number;
  modifiers: Modifier[];
  /** The chance of at least one hit. The four after it add up to 1. */
  hit: number;
  unharmed: number;
  shaken: number;
  panicked: number;
  incapacitated: number;
}

function parseQuestion(tables: Tables, question: ShotQuestion): Checked<ShotQuestion> {
  const grade = z.enum(idsOf(tables.grades));
  const schema = z.object({
    weapon: z.enum(idsOf(tables.weapons.filter(({ smoke }) => !smoke))),
    quality: grade,
    range: z.number().min(0),
    shots: z.int().min(1).optional(),
    style: fireStyleSchema.optional(),
    cover: z.enum(['open', 'prone', 'inCover', 'firingOverCover']).optional(),
    material: z.enum(idsOf(tables.materials)).optional(),
    armour: z.enum(idsOf(tables.armour)).optional(),
    targetQuality: grade.optional(),
    strayFire: z.boolean().optional(),
  });
  return check(schema, question);
}

/** The warhead bursts on solid cover beside the target, and a miss lands a scatter away from his centre. */
function afterWarhead(
  before: Condition,
  target: Exposed,
  weapon: Weapon,
  odds: number,
  isProne: boolean,
): Condition {
  const { tables, knockout, cover } = target;
  const blasted = (now: Condition, range: number): Condition =>
    afterInjury(now, injuryFromBlast(tables, weapon, range, isProne || cover > 0), knockout);
  const hit = blasted(cover > 0 ? before : afterHit(before, target, weapon), 0);
  const miss = blasted(before, tables.distances.scatter - tables.distances.base / 2);
  return overD10((face) => (face <= odds ? hit : miss));
}

/** Exact odds without a battle, for `sandtable odds`. A problem's path names the field of the question. */
export function shotOdds(question: ShotQuestion, pack: Pack = standardPack): Checked<ShotOdds> {
  const tables = tablesFrom(pack);
  const parsed = parseQuestion(tables, question);
  if (!parsed.ok) return parsed;
  const wrong = (field: string, message: string): Checked<never> => failure(message, [field]);
  const weapon = byId(tables.weapons, question.weapon);
  const style = fireStyleSchema.parse(question.style ?? 'disciplined');
  const posture = (question.cover ?? 'open') as Posture;
  const most = mostShots(weapon, style);
  const { shots = most, material, armour, targetQuality = question.quality, strayFire = false } = question;
  const range = inches(question.range);
  if (range > weapon.range) return wrong('range', `${weapon.name} reaches ${formatInches(weapon.range)}`);
  if (weapon.oneShot && style === 'moving')
    return wrong('style', `${weapon.name} cannot be fired on the move`);
  if (shots > most || (style === 'ragged' && shots < most)) {
    return wrong(
      'shots',
      `${weapon.name} takes ${style === 'ragged' ? 'exactly' : 'at most'} ${counted(most, 'shot')} in ${style} fire`,
    );
  }
  if (material && (posture === 'open' || posture === 'prone'))
    return wrong('material', 'The target is not behind cover');

  const grade = byId(tables.grades, question.quality);
  const { odds, modifiers } = oddsOfHitting(tables, {
    grade,
    weapon,
    style,
    range,
    posture,
    line: lineFor(weapon, style, shots),
  });
  const target: Exposed = {
    tables,
    knockout: byId(tables.grades, targetQuality).knockout,
    armour: armour ? byId(tables.armour, armour).pf : (tables.armour[0]?.pf ?? 0),
    cover: material ? byId(tables.materials, material).pf : 0,
  };
  let [condition, allMiss] = [certainly('bold'), 1];
  for (let shot = 0; shot < shots; shot++) {
    allMiss *= 1 - chanceOf({ test: 'atMost', target: odds });
    condition = weapon.blast
      ? afterWarhead(condition, target, weapon, odds, posture === 'prone')
      : afterBullet(condition, target, weapon, odds, strayFire);
  }
  const { bold: unharmed, shaken, panicked, incapacitated } = condition;
  return {
    ok: true,
    value: {
      shots,
      oddsOfHitting: odds,
      modifiers,
      hit: 1 - allMiss,
      unharmed,
      shaken,
      panicked,
      incapacitated,
    },
  };
}
