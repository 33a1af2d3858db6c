import { distinct, groupBy, SIDES, type Side } from '@sandtable/battle';
import { bearing, compassPoint, distance, type Point } from '@sandtable/battlefield';
import type { TableSketch } from '../../analysis';
import { inTurn } from '../dossier';
import { middleOf } from '../maps/outlines';
import { whereaboutsOf } from './landmarks';
import { named, type TurnContext } from './turn-context';
import { clauses, sentence } from '../../analysis/words';

/** In hundredths of an inch. A shorter move is a shuffle, which the map shows and the story skips. */
const WORTH_TELLING = 250;
const MOST_GROUPS = 3;
const MOST_NAMED = 5;
const INTO = { in: 'into', on: 'onto', at: 'to', near: 'towards' };

const VERBS = {
  forward: ['advanced', 'pushed', 'pressed on'],
  across: ['moved', 'shifted', 'manoeuvred'],
  back: ['pulled back', 'withdrew'],
};

interface Move {
  unit: string;
  sense: keyof typeof VERBS;
  whither: string;
}

function senseOf(from: Point, to: Point, enemies: readonly Point[]): Move['sense'] {
  if (enemies.length === 0) return 'forward';
  const enemy = middleOf(enemies);
  const gain = (distance(from, enemy) - distance(to, enemy)) / distance(from, to);
  return gain > 0.25 ? 'forward' : gain < -0.6 ? 'back' : 'across';
}

function whitherOf(from: Point, to: Point, sketch: TableSketch): string {
  const [left, reached] = [whereaboutsOf(from, sketch), whereaboutsOf(to, sketch)];
  const isNew =
    reached && (reached.name !== left?.name || (left.relation === 'near' && reached.relation !== 'near'));
  return isNew ? `${INTO[reached.relation]} ${reached.name}` : compassPoint(bearing(from, to));
}

function movesOf({ review, span, before }: TurnContext, side: Side, sketch: TableSketch): Move[] {
  const enemies = (before ?? sketch).table.pieces
    .filter((piece) => piece.side !== side)
    .map(({ pose }) => pose);
  const journeys = review.trails.flatMap((trail) => {
    const legs = inTurn(trail.legs, span).filter(({ forced }) => !forced);
    const [unit, from, to] = [legs[0]?.unit, legs[0]?.path[0], legs.at(-1)?.path.at(-1)];
    return trail.side === side && unit && from && to ? [{ unit, from, to }] : [];
  });
  return [...groupBy(journeys, ({ unit }) => unit)].flatMap(([unit, own]) => {
    const [from, to] = [middleOf(own.map((each) => each.from)), middleOf(own.map((each) => each.to))];
    if (distance(from, to) < WORTH_TELLING) return [];
    return [{ unit, sense: senseOf(from, to, enemies), whither: whitherOf(from, to, sketch) }];
  });
}

function manoeuvreOf(context: TurnContext, side: Side, sketch: TableSketch): string | undefined {
  const moves = movesOf(context, side, sketch);
  const parts = [...groupBy(moves, ({ sense, whither }) => `${sense === 'back'} ${whither}`).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_GROUPS)
    .map((group) => {
      const { sense, whither } = group[0];
      const units = group.map(({ unit }) => unit);
      const who =
        named(context, units, MOST_NAMED) +
        (units.length > MOST_NAMED ? ` of ${context.cast.sides[side]}` : '');
      return `${who} ${context.variety.pick(sense, VERBS[sense])} ${whither}`;
    });
  return parts.length > 0 ? clauses(parts, parts.length === 2 ? 'while' : 'and') : undefined;
}

function arrivalsOf(context: TurnContext, side: Side, sketch: TableSketch): string[] {
  const known = new Set(context.before?.table.pieces.map(({ id }) => id));
  const arrived = sketch.table.pieces.filter((piece) => piece.side === side && !known.has(piece.id));
  if (arrived.length === 0 || known.size === 0) return [];
  const units = distinct(arrived.map(({ id }) => context.cast.unit(id)));
  return [`${context.cast.sides[side]} brought on ${named(context, units, MOST_NAMED)}`];
}

/** Who went where. A real table has no places, and so nothing to tell. */
export function storyOfMovement(context: TurnContext): string[] {
  const { after, cast, variety } = context;
  if (!after) return [];
  const told: string[] = [];
  for (const side of SIDES) {
    const [arrivals, manoeuvre] = [arrivalsOf(context, side, after), manoeuvreOf(context, side, after)];
    const isSecond = manoeuvre && told.length > 0 && arrivals.length === 0;
    const link = isSecond
      ? variety.pick('other side', [`For ${cast.sides[side]}, `, 'Across the table, ', 'Facing them, '])
      : '';
    told.push(...arrivals, ...(manoeuvre ? [link + manoeuvre] : []));
  }
  return told.map(sentence);
}
