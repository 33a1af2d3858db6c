import fc from 'fast-check';
import { coverBetween, someCoverBetween, type Cover, type Table, type Terrain } from '.';
import { allFeatures, stretchesOn } from './features';
import { figure, tableOf } from './testing/positions';

// On a coarse grid, lines often graze corners and run along sides.
const coordinate = fc.integer({ min: 0, max: 12 }).map((step) => 100 * step);
const place = fc.record({ x: coordinate, y: coordinate });
const wall = fc.array(place, { minLength: 2, maxLength: 45 }).map((points): Terrain => ({
  kind: 'lowWall',
  name: null,
  level: 0,
  material: null,
  points: points.toSorted((a, b) => a.x - b.x),
}));
const table = fc
  .array(wall, { minLength: 1, maxLength: 3 })
  .map((terrain): Table => ({ ...tableOf([]), terrain }));
const runs = { seed: 1, numRuns: 300 };

test('a long wall is crossed in the same places, whether or not its sections are used', () => {
  const property = fc.property(table, place, place, (walled, from, to) => {
    for (const feature of allFeatures(walled)) {
      expect(stretchesOn(feature, from, to)).toEqual(stretchesOn({ ...feature, sections: [] }, from, to));
    }
  });
  fc.assert(property, runs);
});

test('the search for some cover agrees with the whole list', () => {
  const rules = { kinds: ['lowWall'] } as const;
  const property = fc.property(table, place, place, coordinate, (walled, from, { x, y }, reach) => {
    const target = figure(x / 100, y / 100);
    const counts = ({ fromTarget }: Cover) => fromTarget <= reach / 4;
    expect(someCoverBetween(walled, from, target, rules, counts)).toBe(
      coverBetween(walled, from, target, rules).some(counts),
    );
  });
  fc.assert(property, runs);
});
