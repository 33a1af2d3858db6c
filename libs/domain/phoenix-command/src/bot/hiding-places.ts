import { opponentOf, sumOf, type Random } from '@sandtable/battle';
import {
  advance,
  bearing,
  bearingTo,
  centreOf,
  coverSpots,
  distance,
  distanceToEdge,
  inches,
  isInside,
  middleOfTable,
  onlyPieces,
  standingProblem,
  withPiece,
  type Piece,
  type Point,
  type Table,
} from '@sandtable/battlefield';
import {
  coverFrom,
  isBeside,
  pieceFor,
  protectionOf,
  sightWithin,
  standingAt,
  type Ground,
} from '../battlefield/ground';
import { findsAny } from '../battlefield/watching';
import { commandDistance } from '../rules/chain-of-command';
import type { Placement } from '../schemas/orders';
import type { Unit, View } from '../schemas/view';
import { forceOf, leaderOf, membersOf, unitOf } from '../state/state';
import { groundIn } from './previews';

/** How far from where the scenario puts it a unit looks for somewhere to hide. */
const ROAMING = inches(10);
/** The enemy's likely ways are sampled this far apart, and watched from no further than that. */
const STRIDE = inches(3);
const FIELD_OF_FIRE = inches(18);
/** A good place is worth at least this share of the scenario's own. */
const GOOD_ENOUGH = 0.7;
/** Cover that only conceals, such as crops, is worth this share of cover that stops bullets. */
const CONCEALMENT = 0.5;
/** One grenade should not catch everybody. */
const SPACING = inches(1.2);
const ATTEMPTS = 8;

export interface HidingPlaces {
  unit: Unit;
  spots: Point[];
}

function pointsBetween(from: Point, to: Point): Point[] {
  const count = Math.floor(distance(from, to) / STRIDE);
  return Array.from({ length: count + 1 }, (_, step) => advance(from, bearing(from, to), step * STRIDE));
}

/** Where the enemy may start, and his straight ways from there to each objective and kill zone. */
function enemyGround({ scene, table }: Ground, unit: Unit): { starts: Point[]; ways: Point[] } {
  const { zone, edge } = forceOf(scene, opponentOf(unit.side));
  const middle = middleOfTable(table);
  const start =
    zone.length > 0 ? centreOf(zone) : advance(middle, bearingTo(edge), distanceToEdge(table, middle, edge));
  const killZone = unit.standingOrder?.killZone ?? [];
  const marked = [
    ...scene.objectives.flatMap(({ at }) => at ?? []),
    ...(killZone.length > 0 ? [centreOf(killZone)] : []),
  ];
  const goals = marked.length > 0 ? marked : [middle];
  return {
    starts: [start, ...zone.flatMap((corner, index) => pointsBetween(corner, zone.at(index - 1) ?? corner))],
    ways: goals.flatMap((goal) => pointsBetween(goal, start)),
  };
}

/** How much of the enemy's way a figure would watch from cover, less how much of it would give him away. */
function worthOf(ground: Ground, hider: Piece, enemies: Piece[]): number {
  return sumOf(enemies, (enemy) => {
    if (sightWithin(ground, hider, enemy, FIELD_OF_FIRE) === null) return 0;
    if (findsAny(ground, [enemy], [hider])) return -1;
    const isSolid = coverFrom(ground, enemy.pose, hider).some(
      (cover) => isBeside(ground, cover) && protectionOf(ground, cover.terrain) > 0,
    );
    return isSolid ? 1 : CONCEALMENT;
  });
}

function goodSpotsFor(ground: Ground, unit: Unit): Point[] {
  const { scene, table, movement, cover } = ground;
  const { zone } = forceOf(scene, unit.side);
  const pieces = membersOf(scene, unit.id).map(({ id }) => pieceFor(ground, id));
  const [first] = pieces;
  if (!first || zone.length === 0) return [];
  const { starts, ways } = enemyGround(ground, unit);
  const enemiesAt = (points: Point[]): Piece[] => points.map((point) => standingAt(first, point));
  const [waiting, coming] = [enemiesAt(starts), enemiesAt(ways)];
  const usual = sumOf(pieces, (piece) => worthOf(ground, piece, coming)) / pieces.length;
  const empty = { ...table, pieces: [] };
  return coverSpots(table, first.pose, ROAMING, cover.kinds).filter((spot) => {
    const hider = standingAt(first, spot);
    return (
      isInside(hider, zone) &&
      !standingProblem(empty, hider, movement) &&
      worthOf(ground, hider, coming) >= Math.min(usual, usual * GOOD_ENOUGH) &&
      !findsAny(ground, waiting, [hider])
    );
  });
}

/** For each of these units, the spots that hide a figure about as well as the scenario's own, which anybody can read. */
export function hidingPlaces(view: View, units: string[]): HidingPlaces[] {
  if (!view.table) return [];
  return units
    .map((id) => unitOf(view, id))
    .map((unit) => ({ unit, spots: goodSpotsFor(groundIn(view), unit) }));
}

/** The leader anywhere, and the rest well within his Command Distance. Undefined if there is no room for somebody. */
function placeUnit(
  ground: Ground,
  table: Table,
  { unit, spots }: HidingPlaces,
  random: Random,
): Piece[] | undefined {
  const leader = leaderOf(ground.scene, unit);
  const figures = membersOf(ground.scene, unit.id).sort(
    (a, b) => Number(b === leader) - Number(a === leader),
  );
  const reach = commandDistance(ground.scene, unit) * 0.7;
  const apart = Math.max(SPACING, ground.scene.tables.distances.base + 1);
  const placed: Piece[] = [];
  for (const { id } of figures) {
    const taken = [...table.pieces, ...placed];
    const free = spots.filter(
      (spot) =>
        distance(spot, placed[0]?.pose ?? spot) <= reach &&
        taken.every(({ pose }) => distance(spot, pose) >= apart),
    );
    if (free.length === 0) return undefined;
    placed.push(standingAt(pieceFor(ground, id), random.pick(free)));
  }
  return placed;
}

/** A unit for which no place is found stays where the scenario puts it. */
export function hideAtRandom(view: View, places: HidingPlaces[], random: Random): Placement[] {
  if (places.length === 0) return [];
  const ground = groundIn(view);
  let { table } = ground;
  return places.flatMap((each) => {
    const own = new Set(membersOf(view, each.unit.id).map(({ id }) => id));
    const others = onlyPieces(table, ({ id }) => !own.has(id));
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const placed = placeUnit(ground, others, each, random);
      if (!placed) continue;
      table = placed.reduce(withPiece, others);
      return placed.map(({ id, pose: { x, y } }) => ({ figure: id, at: { x, y } }));
    }
    return [];
  });
}
