import { prepareSetup, type Ruleset, type ScenarioBase } from '@sandtable/battle';

type Fields = Record<string, unknown>;

/** What the scenarios of both games have in common. */
interface Layout {
  map: { width: number; depth: number; terrain: Fields[] };
  objectives: Fields[];
  sides: Record<string, Fields>;
}

const MOST_OBJECTIVES = 20;

export function largestScenarioOf({ scenarios }: Ruleset): ScenarioBase {
  const size = (scenario: ScenarioBase): number => JSON.stringify(scenario).length;
  return scenarios.reduce((largest, each) => (size(each) > size(largest) ? each : largest));
}

/** So many copies of a scenario's terrain and forces, in a line along the front. */
export function sideBySide(ruleset: Ruleset, scenario: ScenarioBase, copies: number): ScenarioBase {
  const { map, objectives, sides } = scenario as unknown as Layout;
  const isAcross = ['north', 'south'].includes(sides['blue']?.['edge'] as string);
  const [axis, coordinate, extent] = isAcross ? (['x', 0, 'width'] as const) : (['y', 1, 'depth'] as const);

  const moved = (value: unknown, copy: number): unknown =>
    JSON.parse(JSON.stringify(value), (key, part: unknown) => {
      const by = copy * map[extent];
      if (key === 'id' || key === 'parent') return `${part as string}-copy${copy}`;
      if (key === axis) return (part as number) + by;
      const isPoint = Array.isArray(part) && part.length === 2 && typeof part[0] === 'number';
      return isPoint ? part.with(coordinate, part[coordinate] + by) : part;
    });
  const repeated = (items: unknown): unknown[] | undefined =>
    Array.isArray(items) ? Array.from({ length: copies }, (_, copy) => moved(items, copy)).flat() : undefined;
  const stretched = (zone: unknown): unknown =>
    (zone as number[][] | undefined)?.map((point) =>
      point.with(coordinate, (point[coordinate] as number) * copies),
    );
  const widened = (force: Fields): Fields => ({
    ...force,
    units: repeated(force['units']),
    formations: repeated(force['formations']),
    zone: stretched(force['zone']),
  });

  const text = JSON.stringify({
    ...scenario,
    map: { ...map, [extent]: map[extent] * copies, terrain: repeated(map.terrain) },
    objectives: repeated(objectives)?.slice(0, MOST_OBJECTIVES),
    sides: Object.fromEntries(Object.entries(sides).map(([side, force]) => [side, widened(force)])),
  });
  const prepared = prepareSetup([ruleset], { scenario: { text } });
  if (!prepared.ok) throw new Error(JSON.stringify(prepared.problems));
  return prepared.setup.scenario;
}
