import { groupBy, type Arrow, type Side } from '@sandtable/battle';
import { distance, type Point } from '@sandtable/battlefield';
import type { Cast, Loss, TableSketch, TurnSpan } from '../../analysis';
import { inTurn, type Sources } from '../dossier';
import type { Content } from '../drawing/markup';
import { paint } from '../drawing/palette';
import { group, type Drawing } from '../drawing/shapes';
import { cloudsOf } from './ground';
import type { Label } from './labels';
import { middleOf, towards } from './outlines';
import { gravesOf, lossesOverlay, tracksOf, trailsOverlay } from './overlays';
import { mapSheet, pixelOf } from './sheet';
import {
  blastSymbol,
  fireSymbol,
  hitSymbol,
  lossSymbol,
  moveSymbol,
  noteSymbol,
  pieceSymbol,
} from './symbols';

/** In pixels: how far short of a model its arrow stops. */
const ARROW_GAP = 9;

function labelOf(at: Point, words: string, side: Side, lost = false): Label {
  const look = { fill: paint(side), ...(lost ? { 'font-style': 'italic' } : { 'font-weight': 600 }) };
  return { at, words: lost ? `† ${words}` : words, look };
}

/** A team is named once, at whichever of its models is nearest its middle. */
function unitLabels({ table }: TableSketch, cast: Cast): Label[] {
  return Array.from(
    groupBy(table.pieces, ({ id }) => cast.unit(id)),
    ([unit, pieces]) => {
      const middle = middleOf(pieces.map(({ pose }) => pose));
      const [nearest = middle] = pieces
        .map(({ pose }) => pose)
        .sort((a, b) => distance(a, middle) - distance(b, middle));
      return labelOf(nearest, cast.name(unit), cast.side(unit) ?? 'blue');
    },
  );
}

function lossLabels(losses: readonly Loss[], cast: Cast): Label[] {
  return losses.flatMap(({ at, piece, side }) => (at ? [labelOf(at, cast.name(piece), side, true)] : []));
}

function piecesOf({ table }: TableSketch, cast: Cast, pixel: number): Content {
  const members = new Map(cast.members.map((member) => [member.id, member]));
  return table.pieces.map((piece) => {
    const member = members.get(piece.id);
    return member && pieceSymbol(piece, member, pixel);
  });
}

function shortOfItsEnd(path: readonly Point[], gap: number): Point[] {
  const end = path.at(-1);
  const index = end ? path.findLastIndex((point) => distance(point, end) > gap) : -1;
  const before = path[index];
  return end && before ? [...path.slice(0, index + 1), towards(end, before, gap)] : [];
}

function movesOf({ review }: Sources, span: TurnSpan, pixel: number): Content {
  return review.trails.map(({ side, legs }) =>
    inTurn(legs, span).map(({ path, forced }, index, own) => {
      const arrow = own[index + 1]?.forced !== forced;
      return moveSymbol(arrow ? shortOfItsEnd(path, ARROW_GAP * pixel) : path, side, pixel, {
        forced,
        arrow,
      });
    }),
  );
}

function blastsOf({ review, replay }: Sources, span: TurnSpan, pixel: number): Content {
  const indirect = inTurn(review.attacks, span).filter(
    ({ from, target }) => from === null || target === null,
  );
  return [...new Set(indirect.map(({ seq }) => seq))].map((seq) =>
    replay
      .factsAt(seq)
      .map(
        (fact) =>
          fact.type === 'Blast' &&
          !fact.smoke &&
          fact.at &&
          blastSymbol(fact.at, fact.radius, fact.side, pixel),
      ),
  );
}

/** The table at the end of a turn, with that turn's moves, fire and losses, and the arrows of its notes. */
export function turnMap(
  sources: Sources,
  span: TurnSpan,
  { sketch, cast, arrows }: { sketch: TableSketch; cast: Cast; arrows: readonly Arrow[] },
): Drawing {
  const { review } = sources;
  const pixel = pixelOf(sketch.table);
  const attacks = inTurn(review.attacks, span);
  const losses = inTurn(review.losses, span);
  const lines = new Map(attacks.map((attack) => [JSON.stringify([attack.from, attack.to]), attack]));
  const hits = new Map(
    attacks.filter(({ hits, kills }) => hits > 0 && kills === 0).map(({ to }) => [JSON.stringify(to), to]),
  );
  const content = [
    review.losses.map(({ turn, at, side }) => turn < span.turn && at && lossSymbol(at, side, pixel, true)),
    blastsOf(sources, span, pixel),
    cloudsOf(sketch.table.smoke),
    movesOf(sources, span, pixel),
    group(
      { opacity: 0.75 },
      [...lines.values()].map(({ from, to, side }) => from && to && fireSymbol(from, to, side, pixel)),
    ),
    arrows.map((arrow) => noteSymbol(arrow, pixel)),
    piecesOf(sketch, cast, pixel),
    [...hits.values()].map((at) => at && hitSymbol(at, pixel)),
    losses.map(({ at, side }) => at && lossSymbol(at, side, pixel)),
  ];
  return mapSheet(sketch, span.turn === 0 ? 'Map of the deployment' : `Map of turn ${span.turn}`, {
    content,
    labels: [...unitLabels(sketch, cast), ...lossLabels(losses, cast)],
    symbols: [...sketch.table.pieces.map(({ pose }) => pose), ...losses.flatMap(({ at }) => at ?? [])],
  });
}

/** The whole battle: everywhere that each model went, and where the losses fell. */
export function battleMap({ review, replay, cast }: Sources, sketch: TableSketch): Drawing {
  const pixel = pixelOf(sketch.table);
  const graves = gravesOf(review, replay);
  return mapSheet(sketch, 'Map of all moves and losses', {
    content: [trailsOverlay(tracksOf(review, replay), pixel), lossesOverlay(graves, pixel)],
    labels: lossLabels(review.losses, cast),
    symbols: graves.map(({ at }) => at),
  });
}
