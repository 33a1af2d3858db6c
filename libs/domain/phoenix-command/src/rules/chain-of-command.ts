import type { Echelon } from '../schemas/terms';
import type { Figure, Formation, Unit } from '../schemas/view';
import { memoized } from '../state/memoized';
import { figuresOf, formationOf, membersOf, unitOf, type Scene } from '../state/state';

/** The formations above a fireteam, lowest first. */
export const ancestorsOf = memoized((scene: Scene, team): readonly string[] => {
  const ancestors: string[] = [];
  for (
    let id = unitOf(scene, team).parent;
    id && !ancestors.includes(id);
    id = formationOf(scene, id).parent
  ) {
    ancestors.push(id);
  }
  return ancestors;
});

/** The sub-unit of a formation that a fireteam is, or belongs to. */
export function branchOf(scene: Scene, team: string, formation: string): string | undefined {
  const line = [team, ...ancestorsOf(scene, team)];
  return line[line.indexOf(formation) - 1];
}

export const figuresUnder = memoized((scene: Scene, formation): readonly Figure[] =>
  figuresOf(scene, formationOf(scene, formation).side).filter(({ team }) =>
    ancestorsOf(scene, team).includes(formation),
  ),
);

/** The fireteam that heads these figures: the first of those nearest the top. */
export function seniorTeam(scene: Scene, figures: readonly Figure[]): string | undefined {
  const teams = new Set(figures.map(({ team }) => team));
  const depth = ({ id }: Unit): number => ancestorsOf(scene, id).length;
  return scene.units.filter(({ id }) => teams.has(id)).sort((a, b) => depth(a) - depth(b))[0]?.id;
}

const commandingUnit = memoized((scene: Scene, formation) => {
  const figures = figuresUnder(scene, formation);
  const senior = seniorTeam(scene, figures);
  return figures.find(({ team }) => team === senior)?.unit;
});

/** The formations that a unit's leader commands, lowest first. */
export function commandsOf(scene: Scene, unit: Unit): Formation[] {
  return ancestorsOf(scene, unit.id)
    .filter((id) => commandingUnit(scene, id) === unit.id)
    .map((id) => formationOf(scene, id));
}

/** The lowest formation through which one unit's leader commands another unit. */
export function commandOver(scene: Scene, superior: Unit, subordinate: Unit): Formation | undefined {
  const above = ancestorsOf(scene, subordinate.id);
  return commandsOf(scene, superior).find(({ id }) => above.includes(id));
}

/** The smallest formation that holds all these figures; null if they are one fireteam. */
export function formationHolding(scene: Scene, figures: Figure[]): string | null {
  const [first, ...others] = new Set(figures.map(({ team }) => team));
  if (!first || others.length === 0) return null;
  return (
    ancestorsOf(scene, first).find((id) => others.every((team) => ancestorsOf(scene, team).includes(id))) ??
    null
  );
}

/** Whether a unit is one whole step below a formation: a fireteam of a squad, or a squad of a platoon. */
export function isSubUnitOf(scene: Scene, unit: Unit, formation: string): boolean {
  const branch = branchOf(scene, unit.id, formation);
  if (!branch || unit.formation === formation) return false;
  if (branch === (unit.formation ?? unit.id)) return true;
  const above = scene.formations.find(({ id }) => id === branch);
  return above !== undefined && figuresUnder(scene, above.id).length === membersOf(scene, unit.id).length;
}

export function commandDistance({ tables }: Scene, { echelon }: { echelon: Echelon }): number {
  return echelon === 'hero' ? 0 : tables.distances[echelon];
}
