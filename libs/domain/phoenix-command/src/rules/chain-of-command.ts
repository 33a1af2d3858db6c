import type { Echelon } from '../schemas/terms';
import type { Figure, Formation, Unit } from '../schemas/view';
import { memoized } from '../state/memoized';
import { figuresOf, formationOf, membersOf, unitOf, type KnownState } from '../state/state';

/** The formations above a fireteam, lowest first. */
export const ancestorsOf = memoized((state: KnownState, team): readonly string[] => {
  const ancestors: string[] = [];
  for (
    let id = unitOf(state, team).parent;
    id && !ancestors.includes(id);
    id = formationOf(state, id).parent
  ) {
    ancestors.push(id);
  }
  return ancestors;
});

/** The sub-unit of a formation that a fireteam is, or belongs to. */
export function branchOf(state: KnownState, team: string, formation: string): string | undefined {
  const line = [team, ...ancestorsOf(state, team)];
  return line[line.indexOf(formation) - 1];
}

export const figuresUnder = memoized((state: KnownState, formation): readonly Figure[] =>
  figuresOf(state, formationOf(state, formation).side).filter(({ team }) =>
    ancestorsOf(state, team).includes(formation),
  ),
);

/** The fireteam that heads these figures: the first of those nearest the top. */
export function seniorTeam(state: KnownState, figures: readonly Figure[]): string | undefined {
  const teams = new Set(figures.map(({ team }) => team));
  const depth = ({ id }: Unit): number => ancestorsOf(state, id).length;
  return state.units.filter(({ id }) => teams.has(id)).sort((a, b) => depth(a) - depth(b))[0]?.id;
}

const commandingUnit = memoized((state: KnownState, formation) => {
  const figures = figuresUnder(state, formation);
  const senior = seniorTeam(state, figures);
  return figures.find(({ team }) => team === senior)?.unit;
});

/** The formations that a unit's leader commands, lowest first. */
export function commandsOf(state: KnownState, unit: Unit): Formation[] {
  return ancestorsOf(state, unit.id)
    .filter((id) => commandingUnit(state, id) === unit.id)
    .map((id) => formationOf(state, id));
}

/** The lowest formation through which one unit's leader commands another unit. */
export function commandOver(state: KnownState, superior: Unit, subordinate: Unit): Formation | undefined {
  const above = ancestorsOf(state, subordinate.id);
  return commandsOf(state, superior).find(({ id }) => above.includes(id));
}

/** The smallest formation that holds all these figures; null if they are one fireteam. */
export function formationHolding(state: KnownState, figures: Figure[]): string | null {
  const [first, ...others] = new Set(figures.map(({ team }) => team));
  if (!first || others.length === 0) return null;
  return (
    ancestorsOf(state, first).find((id) => others.every((team) => ancestorsOf(state, team).includes(id))) ??
    null
  );
}

/** Whether a unit is one whole step below a formation: a fireteam of a squad, or a squad of a platoon. */
export function isSubUnitOf(state: KnownState, unit: Unit, formation: string): boolean {
  const branch = branchOf(state, unit.id, formation);
  if (!branch || unit.formation === formation) return false;
  if (branch === (unit.formation ?? unit.id)) return true;
  const above = state.formations.find(({ id }) => id === branch);
  return above !== undefined && figuresUnder(state, above.id).length === membersOf(state, unit.id).length;
}

export function commandDistance({ tables }: KnownState, { echelon }: { echelon: Echelon }): number {
  return echelon === 'hero' ? 0 : tables.distances[echelon];
}
