import { listed, type Origin, type PackTable } from '@sandtable/battle';
import type { Injury } from '../schemas/terms';
import { distanceIn, numberIn } from './pack';
import type { Pack } from './pack-schema';
import { DISTANCES, forEachKey, NUMBERS } from './tables';

interface Marked {
  origin: Origin;
  except?: Record<string, Origin>;
}

const INJURIES: Record<Injury, string> = {
  none: '-',
  graze: 'Graze',
  lightWound: 'Light',
  criticalWound: 'Critical',
};

function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

function originOf({ origin, except = {} }: Marked): string {
  return [origin, ...Object.entries(except).map(([field, other]) => `${field}: ${other}`)].join('; ');
}

function table<Row extends Marked>(
  title: string,
  columns: string[],
  rows: Row[],
  cells: (row: Row, index: number) => (string | number)[],
): PackTable {
  return {
    title,
    columns: [...columns, 'Origin'],
    rows: rows.map((row, index) => [...cells(row, index).map(String), originOf(row)]),
  };
}

function traitsOf({ oneShot, singleUse, blast, smoke, thrown }: Pack['weapons'][number]): string {
  const traits = { '1 shot an action': oneShot, '1 use': singleUse, blast, smoke, thrown };
  return listed(Object.entries(traits).flatMap(([trait, has]) => (has ? [trait] : []))) || '-';
}

/** "-1 or less", "4", "5 to 6", "9 or more". */
function spanOf(tops: number[], index: number): string {
  const [low, high] = [(tops[index - 1] ?? 0) + 1, tops[index] ?? 0];
  if (index === 0) return `${high} or less`;
  if (index === tops.length - 1) return `${low} or more`;
  return low === high ? String(high) : `${low} to ${high}`;
}

function fireTables({ odds, rangeBands, injuries, blasts, blastBands }: Pack): PackTable[] {
  const upTo = ({ inches }: Pack['rangeBands']): string[] => inches.map((top) => `To ${top}"`);
  const blastRows = (['exposed', 'sheltered'] as const).flatMap((part) =>
    blasts.map((row, index) => ({
      ...row,
      part,
      span: spanOf(
        blasts.map(({ sdm }) => sdm),
        index,
      ),
    })),
  );
  return [
    table(
      `Odds of Hitting (range bands: ${rangeBands.origin})`,
      ['Section', 'Shots', ...upTo(rangeBands)],
      odds,
      (row) => [row.section, row.shots, ...rangeBands.inches.map((_, band) => row.odds[band] ?? '-')],
    ),
    table(
      'Hit Location and Injury',
      [
        'Roll + SDM',
        'Location',
        'Behind cover',
        'Unarmoured',
        'Pierced',
        'Stopped',
        'Melee',
        'Melee, armour',
      ],
      injuries,
      (row, index) => [
        spanOf(
          injuries.map((each) => each.upTo),
          index,
        ),
        row.location,
        row.low ? 'yes' : 'no',
        ...[row.unarmoured, row.pierced, row.stopped, row.melee, row.meleeArmoured].map(
          (injury) => INJURIES[injury],
        ),
      ],
    ),
    table(
      `Explosive Injury (blast bands: ${blastBands.origin})`,
      ['Figure', 'SDM', ...upTo(blastBands)],
      blastRows,
      (row) => [row.part, row.span, ...row[row.part].map((injury) => INJURIES[injury])],
    ),
  ];
}

export function packTables(pack: Pack): PackTable[] {
  const distances = Object.values(
    forEachKey(DISTANCES, (label, key) => ({ label, ...distanceIn(pack, key) })),
  );
  const numbers = Object.values(forEachKey(NUMBERS, (label, key) => ({ label, ...numberIn(pack, key) })));
  return [
    table('Distances', ['Distance', 'Inches'], distances, ({ label, inches }) => [label, inches]),
    table('Modifiers', ['Modifier', 'Value'], numbers, ({ label, value }) => [label, signed(value)]),
    table(
      'Troop grades',
      ['Grade', 'Id', 'Quality', 'Aim', 'Knockout Chance', 'Melee Attack Value'],
      pack.grades,
      (row) => [row.name, row.id, row.quality, signed(row.aim), row.knockout, row.melee],
    ),
    table(
      'Weapons',
      ['Weapon', 'Id', 'Section', 'Range', 'Rate', 'PEN', 'SDM', 'Traits'],
      pack.weapons,
      (row) => [
        row.name,
        row.id,
        row.section,
        `${row.range}"`,
        row.rate,
        row.hits > 1 ? `${row.hits} hits at ${row.pen}` : row.pen,
        signed(row.sdm),
        traitsOf(row),
      ],
    ),
    ...fireTables(pack),
    table('Body armour', ['Armour', 'Id', 'PF'], pack.armour, ({ name, id, pf }) => [name, id, pf]),
    table('Cover materials', ['Material', 'Id', 'PF'], pack.materials, ({ name, id, pf }) => [name, id, pf]),
    table('Terrain', ['Kind', 'Each inch costs', 'Crossing costs', 'Cover'], pack.terrain, (row) => [
      row.kind === 'lowWall' ? 'low wall' : row.kind,
      ...(row.impassable ? ['impassable', 'impassable'] : [`${row.cost}"`, `${row.crossing}"`]),
      row.cover ?? '-',
    ]),
  ];
}
