import {
  coverBetween,
  gap,
  gapToPoint,
  holding,
  mayBeNearCover,
  sees,
  seesPoint,
  someCoverBetween,
  type Cover,
  type MovementRules,
  type Piece,
  type Point,
  type SightRules,
  type Table,
  type Terrain,
  type TerrainKind,
} from '@sandtable/battlefield';
import { opponentOf } from '@sandtable/battle';
import type { Figure } from '../schemas/view';
import { byId, exposedFiguresOf, type KnownState } from '../state/state';
import type { Tables } from '../tables/tables';
import { TOUCHING } from './battlefield';

export interface GroundRules {
  sight: SightRules;
  movement: MovementRules;
  cover: { kinds: TerrainKind[] };
}

/** What is known of a mapped table. */
export interface Ground extends GroundRules {
  state: KnownState;
  table: Table;
}

// The geometry indexes terrain by the identity of these lists, so each pack's are made once.
const rulesByTables = new WeakMap<Tables, GroundRules>();

function groundRulesFrom({ terrain, distances }: Tables): GroundRules {
  const kinds = (test: (row: Tables['terrain'][number]) => boolean): TerrainKind[] =>
    terrain.filter(test).map(({ kind }) => kind);
  return {
    sight: {
      blocking: ['woods', 'building', 'hill', 'hedge', 'wall'],
      seeInto: { woods: distances.intoWoods, building: distances.intoBuilding },
      seeWithin: { woods: distances.withinWoods, building: distances.withinBuilding },
      seeThroughWithin: { hedge: distances.besideCover },
      seenOverFromHills: ['hedge'],
      smokeBlocks: true,
      needsHalfBase: false,
    },
    movement: {
      costs: Object.fromEntries(terrain.filter(({ cost }) => cost > 1).map(({ kind, cost }) => [kind, cost])),
      impassable: kinds(({ impassable }) => impassable),
      obstacles: kinds(({ crossing }) => crossing > 0),
    },
    cover: { kinds: kinds(({ cover }) => cover !== null) },
  };
}

export function groundRulesOf(tables: Tables): GroundRules {
  let rules = rulesByTables.get(tables);
  if (!rules) rulesByTables.set(tables, (rules = groundRulesFrom(tables)));
  return rules;
}

export function groundOf(state: KnownState, table: Table): Ground {
  const { sight, movement, cover } = groundRulesOf(state.tables);
  return { state, table, sight, movement, cover };
}

export function pieceFor({ table }: Ground, figure: string): Piece {
  return byId(table.pieces, figure, ({ id }) => id === figure);
}

export function standingAt({ id, side, base, pose }: Piece, { x, y }: Point, facing = pose.facing): Piece {
  return { id, side, base, pose: { x, y, facing } };
}

/** The range, if the two see each other within it. */
export function sightWithin(ground: Ground, a: Piece, b: Piece, reach: number): number | null {
  const range = gap(a, b);
  return range <= reach && sees(ground.table, a, b, ground.sight) ? range : null;
}

/** Smoke hides nobody from a blow, but a tall wall keeps it off. */
export function seesUpClose({ table, sight }: Ground, a: Piece, b: Piece): boolean {
  return sees(holding(table, table.pieces, []), a, b, sight);
}

export function touches(ground: Ground, a: Piece, b: Piece): boolean {
  return gap(a, b) <= TOUCHING && seesUpClose(ground, a, b);
}

export function spotWithin(ground: Ground, piece: Piece, spot: Point, reach: number): number | null {
  const range = gapToPoint(piece, spot);
  return range <= reach && seesPoint(ground.table, piece, spot, ground.sight) ? range : null;
}

export function isBeside({ state }: Ground, cover: Cover): boolean {
  return cover.holdsTarget || cover.fromTarget <= state.tables.distances.besideCover;
}

/** What the firer leans over, or a room that they share, does not protect a target. */
function protects(ground: Ground, cover: Cover): boolean {
  const { besideCover, base } = ground.state.tables.distances;
  if (cover.holdsFirer) return cover.holdsTarget && cover.terrain.kind !== 'building';
  return cover.fromFirer > besideCover + base / 2 || isBeside(ground, cover);
}

export function coverFrom(ground: Ground, firer: Point, target: Piece): Cover[] {
  return coverBetween(ground.table, firer, target, ground.cover).filter((cover) => protects(ground, cover));
}

/** Whether a target is in or beside cover that protects it from a firer. */
export function isSheltered(ground: Ground, firer: Point, target: Piece): boolean {
  return (
    mayBeNearCover(ground.table, target, ground.cover, ground.state.tables.distances.besideCover) &&
    coverFrom(ground, firer, target).some((cover) => isBeside(ground, cover))
  );
}

export function hasCoverFrom(ground: Ground, firer: Point, target: Piece): boolean {
  return someCoverBetween(ground.table, firer, target, ground.cover, (cover) => protects(ground, cover));
}

export function protectionOf({ state: { tables } }: Ground, { kind, material }: Terrain): number {
  const id = material ?? tables.terrain.find((row) => row.kind === kind)?.cover;
  return tables.materials.find((each) => each.id === id)?.pf ?? 0;
}

/** The known enemy who is nearest to a figure, of those in sight if any are. */
export function nearestThreat(ground: Ground, figure: Figure): Piece | undefined {
  const piece = pieceFor(ground, figure.id);
  const enemies = exposedFiguresOf(ground.state, opponentOf(figure.side))
    .map(({ id }) => pieceFor(ground, id))
    .map((enemy) => ({ enemy, range: gap(piece, enemy) }))
    .sort((a, b) => a.range - b.range);
  return (enemies.find(({ enemy }) => sees(ground.table, piece, enemy, ground.sight)) ?? enemies[0])?.enemy;
}
