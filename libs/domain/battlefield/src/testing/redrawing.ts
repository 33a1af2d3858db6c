import fc from 'fast-check';
import {
  isArea,
  standingProblem,
  withPiece,
  type MovementRules,
  type Piece,
  type Point,
  type Pose,
  type Table,
  type Terrain,
  type TerrainKind,
} from '..';

// Small, crowded tables, and other ways of drawing each that must change no answer. Corners are on a grid of 2 inches
// and most places on one of 1, so lines often run along sides and through corners.

const WIDTH = 1600;
const DEPTH = 1200;

const anyOnGrid = (step: number) =>
  fc.record({
    x: fc.nat(WIDTH / step).map((steps) => steps * step),
    y: fc.nat(DEPTH / step).map((steps) => steps * step),
  });

export const anyPlace: fc.Arbitrary<Point> = fc.oneof({ arbitrary: anyOnGrid(100), weight: 3 }, anyOnGrid(1));
export const anyPose: fc.Arbitrary<Pose> = fc
  .tuple(anyPlace, fc.oneof(fc.constantFrom(0, 30, 45, 90, 180, 270), fc.nat(359)))
  .map(([place, facing]) => ({ ...place, facing }));
export const anyWaypoints = fc.array(anyPlace, { minLength: 1, maxLength: 3 });

/** In steps of the grid. All of each can be seen from its first corner, so it can be cut into a fan from there. */
// prettier-ignore
const OUTLINES = [
  [[0, 0], [1, 0], [1, 1], [0, 1]],
  [[0, 0], [3, 0], [3, 2], [0, 2]],
  [[0, 0], [2, 1], [0, 3]],
  [[0, 1], [1, 0], [2, 1], [1, 2]],
  [[1, 1], [3, 1], [3, 0], [0, 0], [0, 3], [1, 3]],
];

const KINDS: TerrainKind[] = [
  'woods',
  'building',
  'hill',
  'hill',
  'water',
  'broken',
  'hedge',
  'hedge',
  'wall',
  'lowWall',
];

const anyTerrain = fc
  .tuple(
    fc.constantFrom(...KINDS),
    fc.constantFrom(...OUTLINES),
    fc.nat(5),
    fc.nat(3),
    fc.constantFrom(1, 1, 2),
  )
  .map(([kind, outline, east, south, level]): Terrain => ({
    kind,
    name: null,
    material: null,
    level: kind === 'hill' ? level : 0,
    points: outline.map(([x, y]) => ({ x: (x! + east) * 200, y: (y! + south) * 200 })),
  }));

export const groundOf = (terrain: Terrain[]): Table => ({
  width: WIDTH,
  depth: DEPTH,
  terrain,
  pieces: [],
  smoke: [],
});

export const anyGround = fc.array(anyTerrain, { minLength: 2, maxLength: 5 }).map(groundOf);

/** Each piece takes the first of some poses at which it can stand. */
export const anyTableWith = (pieces: Piece[], rules: MovementRules): fc.Arbitrary<Table> =>
  fc
    .tuple(anyGround, fc.array(anyPose, { minLength: 10, maxLength: 10 }))
    .map(([empty, poses]) =>
      pieces.reduce((table, piece) => {
        const pose = poses.find((each) => !standingProblem(table, { ...piece, pose: each }, rules));
        return pose ? withPiece(table, { ...piece, pose }) : table;
      }, empty),
    )
    .filter((table) => table.pieces.length === pieces.length);

export interface Redrawing {
  name: string;
  table(table: Table): Table;
  point(point: Point): Point;
  pose(pose: Pose): Pose;
}

function moving(
  name: string,
  point: Redrawing['point'],
  turn: (facing: number) => number,
  isSideways = false,
): Redrawing {
  const pose = (each: Pose): Pose => ({ ...point(each), facing: (turn(each.facing) + 360) % 360 });
  const table = ({ terrain, pieces, smoke }: Table): Table => ({
    width: isSideways ? DEPTH : WIDTH,
    depth: isSideways ? WIDTH : DEPTH,
    terrain: terrain.map((each) => ({ ...each, points: each.points.map(point) })),
    pieces: pieces.map((each) => ({ ...each, pose: pose(each.pose) })),
    smoke: smoke.map((each) => ({ ...each, centre: point(each.centre) })),
  });
  return { name, table, point, pose };
}

/** Each area becomes a fan of triangles and each line its halved sides, with one part or two to a piece. */
function splitting(name: string, parts: number): Redrawing {
  const split = (terrain: Terrain): Terrain[] => {
    const [first, ...rest] = terrain.points;
    const hub = isArea(terrain.kind) ? [first!] : [];
    const rim = (isArea(terrain.kind) ? rest : terrain.points).flatMap((to, index, all) => {
      const from = all[index - 1];
      return from ? [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to] : [to];
    });
    return rim
      .slice(1)
      .map((_, index) => ({ ...terrain, points: [...hub, ...rim.slice(index, index + parts + 1)] }));
  };
  const table = (whole: Table): Table => ({ ...whole, terrain: whole.terrain.flatMap(split).reverse() });
  return { name, table, point: (point) => point, pose: (pose) => pose };
}

const AS_DRAWN = moving(
  'as drawn',
  ({ x, y }) => ({ x, y }),
  (facing) => facing,
);

const REDRAWINGS = [
  moving(
    'mirrored east to west',
    ({ x, y }) => ({ x: WIDTH - x, y }),
    (facing) => -facing,
  ),
  moving(
    'mirrored north to south',
    ({ x, y }) => ({ x, y: DEPTH - y }),
    (facing) => 180 - facing,
  ),
  moving(
    'turned right',
    ({ x, y }) => ({ x: DEPTH - y, y: x }),
    (facing) => facing + 90,
    true,
  ),
  moving(
    'turned about',
    ({ x, y }) => ({ x: WIDTH - x, y: DEPTH - y }),
    (facing) => facing + 180,
  ),
  moving(
    'turned left',
    ({ x, y }) => ({ x: y, y: WIDTH - x }),
    (facing) => facing - 90,
    true,
  ),
  splitting('split into pieces that abut', 1),
  splitting('split into pieces that overlap', 2),
];

/** The answers must hold no positions or bearings. */
export function expectSameWhenRedrawn(answers: (redrawing: Redrawing) => unknown): void {
  const expected = answers(AS_DRAWN);
  for (const redrawing of REDRAWINGS) {
    expect({ [redrawing.name]: answers(redrawing) }).toEqual({ [redrawing.name]: expected });
  }
}
