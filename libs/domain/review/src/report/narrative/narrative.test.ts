import { bearing, compassPoint } from '@sandtable/battlefield';
import type { TableSketch } from '../../analysis';
import { whereInWords } from './landmarks';
import { namesInWords } from '../../analysis/words';

test.each([
  [['Able'], 'Able'],
  [['Able', 'Baker', 'Able'], 'Able and Baker'],
  [['Sherman 10', 'Sherman 2', 'Sherman 1'], 'Sherman 1, 2 and 10'],
  [['Sherman 1', 'Stuart 1', 'Sherman 2'], 'Sherman 1 and 2, and Stuart 1'],
])('%j are %s', (names, words) => {
  expect(namesInWords(names)).toBe(words);
});

test.each([
  [0, -5, 'north'],
  [5, -5, 'north-east'],
  [0, 5, 'south'],
  [-5, 1, 'west'],
  [-5, 5, 'south-west'],
])('a step of %d, %d goes %s', (x, y, point) => {
  expect(compassPoint(bearing({ x: 0, y: 0 }, { x, y }))).toBe(point);
});

const square = (kind: string, name: string, x: number, size: number) => ({
  ...{ kind, name },
  points: [
    { x, y: 0 },
    { x: x + size, y: 0 },
    { x: x + size, y: size },
    { x, y: size },
  ],
});
const sketch = {
  table: {
    terrain: [
      square('hill', 'The Ridge', 0, 2000),
      square('woods', 'Long Wood', 0, 500),
      square('broken', 'Old pits', 4000, 500),
    ],
  },
  objectives: [{ name: 'The ford', at: { x: 1800, y: 1800 }, holder: null }],
} as unknown as TableSketch;

test.each([
  [100, 100, ' in Long Wood'],
  [1000, 900, ' on the Ridge'],
  [1700, 1700, ' at the ford'],
  [3700, 0, ' near the old pits'],
  [3000, 3000, ''],
])('%d, %d is "%s"', (x, y, words) => {
  expect(whereInWords({ x, y }, sketch)).toBe(words);
});
