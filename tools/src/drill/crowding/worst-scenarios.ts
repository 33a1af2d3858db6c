import type { Fields } from '../user/requests';
import { times } from '../user/user';

/** With 500 a side, a scenario has no room for more values than these make. */
const PIECES = 460;
const POINTS = 100;
const DEPTH = 400;
const WIDTH = 400;

const tenths = (inches: number): number => Math.round(inches * 10) / 10;

/** Zigzags between the two sides. A line runs nearly from edge to edge, and an area goes there and back. */
export function across(kind: string, pieces = PIECES): Fields[] {
  const isArea = !['lowWall', 'wall', 'hedge'].includes(kind);
  const half = POINTS / 2;
  return times(pieces, (piece) => ({
    kind,
    points: times(POINTS, (point) => {
      const x = 100 + 0.4 * piece + 0.1 * (point % 2);
      if (!isArea) return [tenths(x), 2 + 4 * point];
      return point < half ? [tenths(x), 2 + 8 * point] : [tenths(x + 0.2), 2 + 8 * (POINTS - 1 - point)];
    }),
  }));
}

/** Woods along two edges, which every line of sight must be tried against and none crosses; and last, one wall for cover. */
export function roundTheEdges(): Fields[] {
  const northEdge = times(POINTS - 4, (point) => [390 - 4 * point, 2 + (point % 2)]);
  const points = [...northEdge, [2, 2], [2, 398], [1, 1], [390, 1]];
  return [...times(PIECES - 1, () => ({ kind: 'woods', points })), ...across('lowWall', 1)];
}

/** 500 figures a side, red hidden, so that every figure looks for every other across all the terrain. */
export function worstPhoenix(terrain: Fields[]): string {
  const side = (name: string, edge: string, x: number): Fields => ({
    name: 'Sample',
    edge,
    units: times(125, (unit) => ({
      id: `${name}-${unit}`,
      name: 'Sample',
      grade: 'line',
      commandRating: 3,
      weapons: ['m16'],
      hidden: name === 'red',
      figures: times(4, (figure) => ({
        name: 'Sample',
        at: { x: x + 1.2 * (figure % 2), y: tenths(10 + 3 * unit + 1.2 * Math.floor(figure / 2)) },
      })),
    })),
  });
  const sides = { blue: side('blue', 'west', 90), red: side('red', 'east', 295) };
  const map = { width: WIDTH, depth: DEPTH, terrain };
  return JSON.stringify({ ruleset: 'phoenix-command', id: 'sample', name: 'Sample', turns: 6, map, sides });
}

/** 500 tanks a side, with the objective on the far side of all the terrain from blue. */
export function worstArmour(terrain: Fields[]): string {
  const side = (name: string, edge: string, x: number): Fields => ({
    name: 'Sample',
    edge,
    commandDice: 4,
    deployDepth: 98,
    units: times(500, (unit) => ({
      id: `${name}-${unit}`,
      name: 'Sample',
      type: 'm4-75',
      at: { x: x + 4 * Math.floor(unit / 90), y: 10 + 4 * (unit % 90) },
    })),
  });
  return JSON.stringify({
    ruleset: 'armour-battles',
    id: 'sample',
    name: 'Sample',
    turnLimit: 6,
    objectives: [{ id: 'hill', name: 'Sample', x: 295, y: 200, worth: 1 }],
    map: { width: WIDTH, depth: DEPTH, terrain },
    sides: { blue: side('blue', 'west', 74), red: side('red', 'east', 306) },
  });
}
