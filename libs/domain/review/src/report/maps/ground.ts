import { type Smoke, type Table, type Terrain, type TerrainKind } from '@sandtable/battlefield';
import { mark, type Attributes, type Content, type Mark } from '../drawing/markup';
import { paint, type Colour } from '../drawing/palette';
import { group, pinned, stroked } from '../drawing/shapes';
import { every, outlineOf } from './outlines';
import { texturesOf } from './textures';

export type Ground = Pick<Table, 'width' | 'depth' | 'terrain'>;

const GRID = 600;
const HAIRLINE = { 'vector-effect': 'non-scaling-stroke' };

/** From the ground up, so that a wood on a hill shows whichever the file lists first. */
const LAYERS: TerrainKind[] = [
  ...(['hill', 'field', 'broken', 'water', 'road'] as const),
  ...(['woods', 'building', 'hedge', 'lowWall', 'wall'] as const),
];

function featureOf(terrain: Terrain, id: string, index: number): Content {
  const path = (look: Attributes): Mark => mark('path', { d: outlineOf(terrain), ...look });
  const dashed = (colour: Colour, width: number, dashes: string, more: Attributes = {}): Mark =>
    path(stroked(colour, width, { 'stroke-dasharray': dashes, ...more }));
  const area = (fill: Colour, edge: Colour, more: Attributes = {}): Mark =>
    path({ fill: paint(fill), stroke: paint(edge), ...HAIRLINE, ...more });
  const texture = path({ fill: `url(#${id}${terrain.kind})` });
  switch (terrain.kind) {
    case 'hill':
      return [
        mark('clipPath', { id: `${id}hill${index}` }, path({})),
        area('map-hill', 'map-contour', { 'stroke-width': 1.25 }),
        group(
          { 'clip-path': `url(#${id}hill${index})` },
          path(stroked('map-hill', 150)),
          dashed('map-contour', 80, '6 44', { 'stroke-opacity': 0.6, 'stroke-linecap': 'butt' }),
        ),
      ];
    case 'woods': {
      const crowns = '0 52 0 44 0 58';
      const edge = [dashed('map-woods-ink', 72, crowns), dashed('map-woods', 58, crowns)];
      return [edge, path({ fill: paint('map-woods') }), texture];
    }
    case 'hedge': {
      const bushes = '0 30 0 36 0 27';
      return [dashed('map-woods-ink', 48, bushes), dashed('map-woods', 32, bushes, { opacity: 0.55 })];
    }
    case 'building':
      return [
        path({ fill: paint('shade'), transform: 'translate(22 22)' }),
        path(stroked('map-ink', 12, { fill: paint('map-building'), 'stroke-linejoin': 'miter' })),
      ];
    case 'field':
      return [area('map-field', 'map-field-ink'), texture];
    case 'broken':
      return [area('map-broken', 'map-stone', { 'stroke-dasharray': '1 4' }), texture];
    case 'water':
      return [area('map-water', 'map-water-ink'), texture];
    case 'road':
      return path(stroked('map-road', 88));
    case 'wall':
      return path(stroked('map-ink', 24, { 'stroke-linecap': 'square', 'stroke-linejoin': 'miter' }));
    case 'lowWall':
      return dashed('map-stone', 22, '38 8', { 'stroke-linecap': 'butt' });
  }
}

/** The ground, its six-inch grid and the terrain, in hundredths of an inch. `id` must be unique in its page. */
export function groundOf({ width, depth, terrain }: Ground, id: string): Mark {
  const whole = (look: Attributes): Mark => mark('rect', { width, height: depth, ...look });
  const roads = terrain.filter(({ kind }) => kind === 'road').map(outlineOf);
  const grid = [
    ...every(GRID, width).map((x) => `M${x} 0V${depth}`),
    ...every(GRID, depth).map((y) => `M0 ${y}H${width}`),
  ];
  return group(
    { id, 'stroke-linecap': 'round', 'stroke-linejoin': 'round', 'pointer-events': 'none' },
    mark('defs', {}, texturesOf(id), mark('clipPath', { id: `${id}edge` }, whole({}))),
    whole({ fill: paint('map-ground') }),
    group(
      { 'clip-path': `url(#${id}edge)` },
      LAYERS.map((layer) => [
        // Every verge goes under every road, so that junctions are open.
        layer === 'road' && mark('path', { d: roads.join(''), ...stroked('map-road-edge', 104) }),
        terrain.map((each, index) => each.kind === layer && featureOf(each, id, index)),
      ]),
    ),
    mark('path', { d: grid.join(''), ...stroked('map-grid', 1, HAIRLINE) }),
    whole(stroked('map-stone', 1, HAIRLINE)),
  );
}

export function cloudsOf(smoke: readonly Smoke[]): Mark {
  const puffs = Array.from({ length: 9 }, (_, puff) =>
    mark('circle', { cy: -68, r: puff % 2 === 0 ? 32 : 28, transform: `rotate(${puff * 40})` }),
  );
  const curls = 'M-48 4a18 18 0 0130-18 24 24 0 0144 6M-16 38a16 16 0 0128-8 15 15 0 0126 4';
  const cloud = group(
    { fill: paint('map-smoke'), opacity: 0.55 },
    mark('circle', { r: 78 }),
    puffs,
    mark('path', { d: curls, ...stroked('map-ground', 3, { 'stroke-linecap': 'round' }) }),
  );
  return group(
    { 'pointer-events': 'none' },
    smoke.map(({ centre, radius }) => pinned(centre, radius / 100, cloud)),
  );
}
