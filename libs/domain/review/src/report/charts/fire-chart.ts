import { counted, mostOf, type Side } from '@sandtable/battle';
import type { Cast, Exchange } from '../../analysis';
import { mark, type Content } from '../drawing/markup';
import { paint } from '../drawing/palette';
import { group, pinned, shortened, stroked, tenths, text, widthOf, type Drawing } from '../drawing/shapes';

export const FIRE_CHART_KEY =
  'Each row fired at each column. A ring’s area is the dice rolled, and its filling the hits. A number counts kills.';

const MOST_ROWS = 16;
const ROW = 22;
const [NARROWEST, WIDEST] = [19, 44];
const LONGEST_NAME = 104;
/** Of the column headings, which lean at 45 degrees. */
const SLANT = 0.68;

export interface FireCell {
  exchange: Exchange;
  x: number;
  y: number;
}

export interface FireChart extends Drawing {
  cells: FireCell[];
  /** How many exchanges there was no room for. */
  leftOut: number;
}

export function exchangeInWords({ by, target, shots, hits, kills }: Exchange, cast: Cast): string {
  const results = [
    counted(shots, 'die', 'dice'),
    counted(hits, 'hit'),
    ...(kills > 0 ? [counted(kills, 'kill')] : []),
  ];
  return `${cast.name(by)} at ${cast.name(target)}: ${results.join(', ')}`;
}

/** The first so many of these, in the order of battle. */
function leading(ids: string[], most: number, cast: Cast): string[] {
  const kept = [...new Set(ids)].slice(0, Math.max(1, most));
  return cast.members.map(({ id }) => id).filter((id) => kept.includes(id));
}

function ringOf({ exchange: { side, shots, hits, kills }, x, y }: FireCell, mostShots: number): Content {
  const radiusOf = (dice: number): number => tenths(Math.max(2, (ROW / 2 - 1) * Math.sqrt(dice / mostShots)));
  const count = { 'text-anchor': 'middle', 'font-size': 8.5, 'font-weight': 700, fill: paint('surface') };
  return pinned(
    { x, y },
    1,
    mark('circle', { r: radiusOf(shots), ...stroked(side, 1, { fill: paint(`${side}-soft`) }) }),
    hits > 0 && mark('circle', { r: radiusOf(hits), fill: paint(side) }),
    kills > 0 && [mark('circle', { r: 5.5, fill: paint('ink') }), text({ x: 0, y: 3 }, String(kills), count)],
  );
}

/** One side's firers against their targets. `exchanges` come the most harmful first, and those get the room. */
export function fireChart(exchanges: readonly Exchange[], side: Side, cast: Cast, width: number): FireChart {
  const own = exchanges.filter((exchange) => exchange.side === side);
  const nameOf = (id: string): string => shortened(cast.name(id), LONGEST_NAME, 10);
  const longest = (ids: string[]): number => Math.max(0, ...ids.map((id) => widthOf(nameOf(id), 10)));
  const rows = leading(
    own.map(({ by }) => by),
    MOST_ROWS,
    cast,
  );
  const left = Math.ceil(longest(rows)) + 6;
  const targets = own.map(({ target }) => target);
  const room = width - left - longest(targets) * SLANT + NARROWEST / 2;
  const columns = leading(targets, Math.floor(room / NARROWEST), cast);
  const pitch = Math.min(WIDEST, room / columns.length);
  const top = Math.ceil(longest(columns) * SLANT) + 14;
  const [right, bottom] = [tenths(left + pitch * columns.length), top + ROW * rows.length];
  const xOf = (id: string): number => tenths(left + (columns.indexOf(id) + 0.5) * pitch);
  const yOf = (id: string): number => top + (rows.indexOf(id) + 0.5) * ROW;

  const cells = own
    .filter(({ by, target }) => rows.includes(by) && columns.includes(target))
    .map((exchange) => ({ exchange, x: xOf(exchange.target), y: yOf(exchange.by) }));
  const mostShots = Math.max(
    1,
    mostOf(exchanges, ({ shots }) => shots),
  );
  const lines = [
    ...rows.map((id) => `M${left} ${yOf(id)}H${right}`),
    ...columns.map((id) => `M${xOf(id)} ${top}V${bottom}`),
  ];
  const look = { 'font-size': 10, fill: paint('ink') };
  const content = group(
    {},
    mark('path', { d: lines.join(''), ...stroked('line', 1) }),
    rows.map((id) => text({ x: left - 5, y: yOf(id) + 3.5 }, nameOf(id), { ...look, 'text-anchor': 'end' })),
    columns.map((id) =>
      pinned(
        { x: xOf(id), y: top - 3 },
        1,
        text({ x: 0, y: 0 }, nameOf(id), { ...look, transform: 'rotate(-45)' }),
      ),
    ),
    cells.map((cell) => ringOf(cell, mostShots)),
  );
  const label = `The fire of ${cast.sides[side]}, by firer and target`;
  return { width, height: bottom + 4, label, content, cells, leftOut: own.length - cells.length };
}
