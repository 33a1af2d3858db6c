import { SIDES, type Side } from '@sandtable/battle';
import { advance, bearingTo, inches, type Edge, type PlaceFile } from '@sandtable/battlefield';
import type { Scenario, UnitFile } from '@sandtable/phoenix-command';
import { inInches, keptOnTable } from '../../editor-kit/shapes';
import { freshName } from '../../editor-kit/names';
import {
  appended,
  listAt,
  valueAt,
  without,
  withValue,
  type Made,
  type Path,
  type ScenarioFile,
} from '../../editor-kit/paths';

export type Force = Scenario['sides'][Side];
export type Formation = Force['formations'][number];
export type FigureFile = UnitFile['figures'][number];

export const ECHELONS = ['squad', 'platoon', 'company'] as const;

const CALL_SIGNS = 'Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima'.split(' ');
const ABREAST = 5;

export interface Recruits {
  /** 1 makes a hero. */
  size: number;
  grade: string;
  weapon: string;
  /** The width of a base, in inches. */
  base: number;
}

export function facingFrom(edge: Edge): number {
  return (bearingTo(edge) + 180) % 360;
}

/** In ranks that face the enemy, with the leader in the middle of the first. */
function ranksAt(file: ScenarioFile, side: Side, at: PlaceFile, { size, base }: Recruits): PlaceFile[] {
  const facing = facingFrom(valueAt(file, ['sides', side, 'edge']) as Edge);
  const pitch = inches(base + 0.6);
  const places = Array.from({ length: size }, (_, index) => {
    const column = index % ABREAST;
    const across = advance(
      { x: inches(at.x), y: inches(at.y) },
      facing + (column % 2 ? 90 : 270),
      Math.ceil(column / 2) * pitch,
    );
    return advance(across, facing + 180, Math.floor(index / ABREAST) * pitch);
  });
  return keptOnTable(file, places, inches(base)).map(inInches);
}

function teamName(file: ScenarioFile): { id: string; name: string } {
  return freshName(file, 'Team', CALL_SIGNS);
}

export function withUnit(file: ScenarioFile, side: Side, at: PlaceFile | null, recruits: Recruits): Made {
  const places = at && ranksAt(file, side, at, recruits);
  const hero = recruits.size === 1;
  const { id, name } = hero ? freshName(file, 'Hero') : teamName(file);
  return appended(file, ['sides', side, 'units'], {
    id,
    name,
    ...(hero && { hero }),
    grade: recruits.grade,
    weapons: [recruits.weapon],
    commandRating: 3,
    figures: Array.from({ length: recruits.size }, (_, index) => ({
      name: hero ? name : `${name} ${index + 1}`,
      ...(places && { at: places[index] }),
    })),
  });
}

export function withUnitCopied(file: ScenarioFile, path: Path): Made {
  const unit = valueAt(file, path) as UnitFile;
  const { id, name } = unit.hero ? freshName(file, unit.name) : teamName(file);
  const figures = unit.figures.map(({ id: _, ...figure }, index) => ({
    ...figure,
    name: unit.hero ? name : `${name} ${index + 1}`,
  }));
  return appended(file, path.slice(0, -1), { ...unit, id, name, figures });
}

export function withFigure(file: ScenarioFile, unit: Path, figure: Partial<FigureFile>): Made {
  const { id: _, name: __, ...rest } = figure;
  const { name } = freshName(file, `${valueAt(file, [...unit, 'name'])} 1`);
  return appended(file, [...unit, 'figures'], { name, ...rest });
}

/** A unit goes with its last figure. */
export function withoutFigure(file: ScenarioFile, path: Path): ScenarioFile {
  return without(file, listAt(file, path.slice(0, -1)).length > 1 ? path : path.slice(0, -2));
}

/** Whatever belonged to it passes to the formation above. */
export function withoutFormation(file: ScenarioFile, path: Path): ScenarioFile {
  const { id, parent } = valueAt(file, path) as Formation;
  const members = SIDES.flatMap((side) =>
    ['formations', 'units'].flatMap((list) =>
      listAt(file, ['sides', side, list]).map((_, index) => ['sides', side, list, index, 'parent']),
    ),
  );
  const passedUp = members.reduce(
    (next, member) => (valueAt(next, member) === id ? withValue(next, member, parent) : next),
    file,
  );
  return without(passedUp, path);
}

/** It takes in whatever is one size smaller and belongs to nothing yet. */
export function withFormation(
  file: ScenarioFile,
  side: Side,
  force: Force,
  echelon: Formation['echelon'],
  name: string,
): Made {
  const named = freshName(file, name);
  const smaller = ECHELONS[ECHELONS.indexOf(echelon) - 1];
  const loose = smaller
    ? force.formations.flatMap((each, index) =>
        each.echelon === smaller && !each.parent ? [['formations', index]] : [],
      )
    : force.units.flatMap((each, index) => (!each.hero && !each.parent ? [['units', index]] : []));
  const joined = loose.reduce(
    (next, member) => withValue(next, ['sides', side, ...member, 'parent'], named.id),
    file,
  );
  return appended(joined, ['sides', side, 'formations'], { ...named, echelon });
}
