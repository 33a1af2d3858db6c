import { idsOf, type Origin, type Problem } from '@sandtable/battle';
import { inches } from '@sandtable/battlefield';
import { packShapeSchema, type Pack } from './pack-schema';
import standard from './standard.json';
import { DISTANCES, forEachKey, NUMBERS, type Tables } from './tables';

function repeats(table: string, keys: string[]): Problem[] {
  return keys.flatMap((key, row) =>
    keys.indexOf(key) < row ? [{ path: [table, row], message: `There is already a row for ${key}` }] : [],
  );
}

function outOfOrder(values: number[], pathOf: (index: number) => Problem['path']): Problem[] {
  return values.flatMap((value, index) =>
    value <= (values[index - 1] ?? -Infinity)
      ? [{ path: pathOf(index), message: 'This must be higher than the one before' }]
      : [],
  );
}

function weaponProblems({ odds, rangeBands }: Pack, weapon: Pack['weapons'][number], row: number): Problem[] {
  const at = (field: string, message: string): Problem[] => [{ path: ['weapons', row, field], message }];
  const band = rangeBands.inches.findIndex((top) => weapon.range <= top);
  if (band < 0) return at('range', `The last range band ends at ${rangeBands.inches.at(-1)} inches`);
  if ((weapon.oneShot || weapon.singleUse) && weapon.rate > 1) {
    return at('rate', 'A one-shot or single-use weapon has a rate of 1');
  }
  if (weapon.smoke && !weapon.thrown) return at('thrown', 'Smoke must be thrown');
  if (weapon.thrown && weapon.smoke === weapon.blast) return at('thrown', 'Set one of blast and smoke');
  for (let shots = 1; shots <= weapon.rate; shots++) {
    const line = odds.find((each) => each.section === weapon.section && each.shots === shots);
    if (line?.odds[band] === undefined) {
      return at('section', `The odds have no ${shots}-shot line for it out to ${weapon.range} inches`);
    }
  }
  return [];
}

function packProblems(pack: Pack): Problem[] {
  const { terrain, odds, injuries, blasts, materials } = pack;
  return [
    ...(['grades', 'weapons', 'armour', 'materials'] as const).flatMap((table) =>
      repeats(table, idsOf(pack[table])),
    ),
    ...repeats(
      'terrain',
      terrain.map(({ kind }) => kind),
    ),
    ...repeats(
      'odds',
      odds.map(({ section, shots }) => `${section}, line ${shots}`),
    ),
    ...outOfOrder(pack.rangeBands.inches, (index) => ['rangeBands', 'inches', index]),
    ...outOfOrder(pack.blastBands.inches, (index) => ['blastBands', 'inches', index]),
    ...outOfOrder(
      injuries.map(({ upTo }) => upTo),
      (row) => ['injuries', row, 'upTo'],
    ),
    ...outOfOrder(
      blasts.map(({ sdm }) => sdm),
      (row) => ['blasts', row, 'sdm'],
    ),
    ...pack.weapons.flatMap((weapon, row) => weaponProblems(pack, weapon, row)),
    ...terrain.flatMap(({ cover }, row) =>
      cover && !materials.some(({ id }) => id === cover)
        ? [{ path: ['terrain', row, 'cover'], message: `There is no material "${cover}"` }]
        : [],
    ),
    ...blasts.flatMap((blast, row) =>
      (['exposed', 'sheltered'] as const)
        .filter((part) => blast[part].length !== pack.blastBands.inches.length)
        .map((part) => ({ path: ['blasts', row, part], message: 'Give one injury for each blast band' })),
    ),
  ];
}

export const packSchema = packShapeSchema.superRefine((pack, context) => {
  for (const problem of packProblems(pack)) context.addIssue({ code: 'custom', ...problem });
});

export const standardPack: Pack = packSchema.parse(standard);

function unmarked<Row extends { origin: unknown; except?: unknown }>(
  row: Row,
): Omit<Row, 'origin' | 'except'> {
  const { origin, except, ...values } = row;
  return values;
}

// A pack may leave out the values for fire at a place, and then has the standard ones.

export function distanceIn(
  { distances }: Pack,
  key: keyof typeof DISTANCES,
): { inches: number; origin: Origin } {
  return distances[key] ?? distanceIn(standardPack, key);
}

export function numberIn({ numbers }: Pack, key: keyof typeof NUMBERS): { value: number; origin: Origin } {
  return numbers[key] ?? numberIn(standardPack, key);
}

/** The pack without its marks, and with lengths in hundredths of an inch. */
export function tablesFrom(pack: Pack): Tables {
  return {
    distances: forEachKey(DISTANCES, (_, key) => inches(distanceIn(pack, key).inches)),
    numbers: forEachKey(NUMBERS, (_, key) => numberIn(pack, key).value),
    grades: pack.grades.map(unmarked),
    weapons: pack.weapons.map((row) => ({
      ...unmarked(row),
      range: inches(row.range),
      oneShot: row.oneShot || row.singleUse,
    })),
    armour: pack.armour.map(unmarked),
    materials: pack.materials.map(unmarked),
    terrain: pack.terrain.map((row) => ({
      ...unmarked(row),
      crossing: inches(row.crossing),
      cover: row.cover ?? null,
    })),
    rangeBands: pack.rangeBands.inches.map((top) => inches(top)),
    odds: pack.odds.map(unmarked),
    injuries: pack.injuries.map(unmarked),
    blastBands: pack.blastBands.inches.map((top) => inches(top)),
    blasts: pack.blasts.map(unmarked),
  };
}
