import {
  advance,
  fieldOfView,
  isPointOnTable,
  type Piece,
  type Point,
  type Ray,
  type SightRules,
  type Stretch,
  type Table,
} from '@sandtable/battlefield';
import { useId, useMemo, type ReactNode } from 'react';
import { Label, pathOf, Ring, usePixel } from '../../map';
import { inchMarks } from '../../ui';
import { labelPlaceOn } from './ring-label';
import styles from './shared.module.css';

/** Neighbouring rays that stop within this share of each other are taken to meet one edge. */
const SAME_EDGE = 0.15;
const EDGE_SLACK = 25;

/** Half-way to the neighbouring ray's nearest end, which smooths the steps along a wood or a hedge. */
function blended(length: number, end: keyof Stretch, neighbour: Ray | undefined): number {
  const near = neighbour?.visible.find((stretch) => Math.abs(stretch[end] - length) <= length * SAME_EDGE);
  return near ? (near[end] + length) / 2 : length;
}

/** A ray that reaches the table's edge is carried past it, or its wedge would leave a sliver there. */
function pastEdge(table: Table, centre: Point, { bearing, visible }: Ray): Ray {
  const isAtEdge = (at: number): boolean => !isPointOnTable(table, advance(centre, bearing, at + EDGE_SLACK));
  const beyond = table.width + table.depth;
  return { bearing, visible: visible.map(({ from, to }) => ({ from, to: isAtEdge(to) ? beyond : to })) };
}

function wedgesOf(centre: Point, rays: Ray[]): Point[][] {
  const spread = 180 / rays.length;
  return rays.flatMap(({ bearing, visible }, index) => {
    const corner = (stretch: Stretch, end: keyof Stretch, side: number): Point =>
      advance(
        centre,
        bearing + side * spread,
        blended(stretch[end], end, rays.at((index + side) % rays.length)),
      );
    return visible.map((stretch) => [
      corner(stretch, 'from', -1),
      corner(stretch, 'to', -1),
      corner(stretch, 'to', 1),
      corner(stretch, 'from', 1),
    ]);
  });
}

interface FieldOfViewProps {
  table: Table;
  /** It may stand where it is only imagined to. */
  viewer: Piece;
  /** Keep its identity from one render to the next. */
  rules: SightRules;
}

/** The ground that a piece sees, as an SVG path. */
function useSeen({ table, viewer, rules }: FieldOfViewProps): string {
  const { width, depth, terrain, smoke } = table;
  const { id, side, base } = viewer;
  const { x, y, facing } = viewer.pose;
  return useMemo(() => {
    const piece = { id, side, base, pose: { x, y, facing } };
    const ground = { width, depth, terrain, smoke, pieces: [] };
    const rays = fieldOfView(ground, piece, rules, width + depth).map((ray) =>
      pastEdge(ground, piece.pose, ray),
    );
    return wedgesOf(piece.pose, rays)
      .map((wedge) => pathOf(wedge, true))
      .join('');
  }, [width, depth, terrain, smoke, id, side, base, x, y, facing, rules]);
}

/** Shades the ground that a piece cannot see. It takes some tens of milliseconds: not for each step of a drag. */
export function FieldOfView(props: FieldOfViewProps): ReactNode {
  const { width, depth } = props.table;
  const seen = useSeen(props);
  return (
    <svg width={width} height={depth} role="img" aria-label="Field of view">
      <path className={styles.deadGround} d={`M0 0H${width}V${depth}H0z${seen}`} />
    </svg>
  );
}

interface JointViewProps extends Omit<FieldOfViewProps, 'viewer'> {
  viewers: readonly Piece[];
}

/** Shades the ground that none of several pieces can see. */
export function JointFieldOfView({ table, viewers, rules }: JointViewProps): ReactNode {
  const { width, depth } = table;
  const mask = useId();
  return (
    <g role="img" aria-label="Unobserved ground">
      <mask id={mask}>
        <rect width={width} height={depth} fill="white" />
        {viewers.map((viewer) => (
          <Seen key={viewer.id} table={table} viewer={viewer} rules={rules} />
        ))}
      </mask>
      <rect className={styles.deadGround} width={width} height={depth} mask={`url(#${mask})`} />
    </g>
  );
}

function Seen(props: FieldOfViewProps): ReactNode {
  return <path d={useSeen(props)} fill="black" />;
}

export interface RangeBand {
  name: string;
  range: number;
}

interface RangeRingsProps {
  table: Table;
  at: Point;
  bands: readonly RangeBand[];
  /** Added to each radius, where ranges are measured between the edges of bases. */
  margin?: number;
}

/** A ring for each band, cut off at the table's edge and labelled toward its middle. */
export function RangeRings({ table, at, bands, margin = 0 }: RangeRingsProps): ReactNode {
  const pixel = usePixel();
  return (
    <svg width={table.width} height={table.depth} role="img" aria-label="Range bands">
      {bands.map(({ name, range }, index) => {
        const words = `${name} ${inchMarks(range)}`;
        const room = { x: (words.length * 3.6 + 4) * pixel, y: 12 * pixel };
        const isWide = range - (bands[index - 1]?.range ?? 0) > 50 * pixel;
        const place = isWide && labelPlaceOn(table, at, range + margin, room);
        return (
          <g key={index}>
            <Ring at={at} radius={range + margin} dashed />
            {place && (
              <Label at={place} tone="side">
                {words}
              </Label>
            )}
          </g>
        );
      })}
    </svg>
  );
}
