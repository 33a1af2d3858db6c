import { mark, type Attributes, type Content, type Mark } from '../drawing/markup';
import { stroked } from '../drawing/shapes';

const TREES = [
  [45, 50, 25],
  [165, 35, 19],
  [250, 100, 26],
  [125, 140, 28],
  [35, 195, 19],
  [215, 225, 23],
  [110, 260, 20],
] as const;

const ROCKS = 'M14 44l14-22 20 22M104 122l12-18 10 10 6-6 10 14M112 36h2M146 62h2M34 112h2M66 140h2M76 78h2';
const WAVES = 'M10 35q18-18 36 0t36 0M120 105q18-18 36 0t36 0';

/** The textures of areas, each named `id` and its kind. */
export function texturesOf(id: string): Mark[] {
  const texture = (kind: string, tile: Attributes, content: Content): Mark =>
    mark('pattern', { id: id + kind, patternUnits: 'userSpaceOnUse', ...tile }, content);
  const trees = TREES.map(([x, y, radius]) => [
    mark('circle', { cx: x, cy: y, r: radius }),
    mark('path', { d: `M${x} ${y + radius}h${radius + 5}` }),
  ]);
  return [
    texture(
      'woods',
      { width: 300, height: 300 },
      mark('g', stroked('map-woods-ink', 6, { 'stroke-opacity': 0.65 }), trees),
    ),
    texture(
      'field',
      { width: 50, height: 50, patternTransform: 'rotate(24)' },
      mark('path', { d: 'M25 0v50', ...stroked('map-field-ink', 5) }),
    ),
    texture('broken', { width: 180, height: 160 }, mark('path', { d: ROCKS, ...stroked('map-stone', 6) })),
    texture(
      'water',
      { width: 220, height: 140 },
      mark('path', { d: WAVES, ...stroked('map-water-ink', 5, { 'stroke-opacity': 0.7 }) }),
    ),
  ];
}
