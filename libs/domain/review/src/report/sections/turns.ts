import {
  dataUrlOf,
  notesIn,
  photosIn,
  reasonsIn,
  SIDES,
  type FiledNote,
  type Seat,
  type Steps,
} from '@sandtable/battle';
import type { Review, TurnSpan } from '../../analysis';
import { atEndOfTurn } from '../../analysis/statistics/series';
import { inTurn, type Sources } from '../dossier';
import { legendOf } from '../maps/legend';
import { turnMap } from '../maps/turn-map';
import { storyOfAftermath, storyOfLull } from '../narrative/aftermath';
import { storyOfFighting } from '../narrative/fighting';
import { headlineOf } from '../narrative/headline';
import { storyOfMovement } from '../narrative/movement';
import type { TurnContext } from '../narrative/turn-context';
import { some, Variety } from '../../analysis/words';
import { paragraph, present, section, type Block, type Line, type Section } from '../writing/blocks';
import { sideName } from './forces';
import { resultOf } from './opening';

/** What people attached to the battle's entries. */
function attachmentsOf({ file, review, links }: Sources): { seq: number; block: Block }[] {
  const seatName = (seat: Seat | null): string | undefined =>
    seat === 'umpire' ? 'umpire' : seat ? review.sides[seat] : undefined;
  const signature = (
    { author, seat, seq }: Pick<FiledNote, 'author' | 'seat' | 'seq'>,
    more?: string,
  ): Line => ({
    text: [[author, seatName(seat)].filter(Boolean).join(', ') || 'A note', more].filter(Boolean).join(', '),
    link: links?.page(seq),
  });
  const quote = (seq: number, text: string, source: Line): { seq: number; block: Block } => ({
    seq,
    block: { kind: 'quote', text, source },
  });
  return [
    ...photosIn(file).map((photo) => ({
      seq: photo.seq,
      block: {
        kind: 'photo',
        source: dataUrlOf(photo),
        link: photo.id && links?.photo(photo.id),
        caption: photo.caption || 'The table',
      } as const,
    })),
    ...reasonsIn(file).map(({ seq, text }) => quote(seq, text, 'The umpire, making a correction')),
    ...notesIn(file).flatMap((note) => {
      const drawn =
        note.arrows.length > 0 ? `with ${some(note.arrows.length, 'arrow')} on the map` : undefined;
      return note.text ? [quote(note.seq, note.text, signature(note, drawn))] : [];
    }),
  ];
}

/** How the sides stand, if the turn changed that. */
function standingAfter(sources: Sources, span: TurnSpan): Block | undefined {
  const { review, links } = sources;
  const hasChanged = [review.strength, review.morale].some((series) =>
    SIDES.some(
      (side) => atEndOfTurn(series, span.turn)?.[side] !== atEndOfTurn(series, span.turn - 1)?.[side],
    ),
  );
  if (!hasChanged && !links) return undefined;
  const standings = (hasChanged ? SIDES : []).flatMap((side) => {
    const values = [review.strength, review.morale].map(
      (series) => `${series.name} ${atEndOfTurn(series, span.turn)?.[side]}`,
    );
    return [sideName(sources, side), `: ${values.join(', ')}. `];
  });
  return paragraph(
    [...standings, ...(links ? [{ text: 'Replay this turn', link: links.page(span.from) }] : [])],
    'quiet',
  );
}

/** Nobody fired, fell or moved, so the map is much as it was. */
function isLull({ attacks, losses, trails }: Review, span: TurnSpan): boolean {
  const deeds = [...attacks, ...losses, ...trails.flatMap(({ legs }) => legs)];
  return span.turn > 0 && inTurn(deeds, span).length === 0;
}

function storyOf(sources: Sources, context: TurnContext): Block[] {
  const { review, span } = context;
  const parts = [
    storyOfMovement(context),
    [...storyOfFighting(context), ...storyOfAftermath(context)],
  ].filter((part) => part.length > 0);
  return present(
    parts.length > 0 ? parts.map((part) => paragraph(part.join(' '))) : paragraph(storyOfLull(context)),
    span === review.turns.at(-1)
      ? paragraph({ strong: resultOf(sources) })
      : !isLull(review, span) && standingAfter(sources, span),
  );
}

/** The deployment and each turn: its map or its photos, its story, and the notes on it. It pauses after each. */
export function* turnsSteps(sources: Sources): Steps<Section | undefined> {
  const { review, replay } = sources;
  const attachments = attachmentsOf(sources);
  const notes = notesIn(sources.file);
  const variety = new Variety();
  const blocks: Block[] = [];
  let before = replay.sketchAt(review.turns[0]?.from ?? 1);

  for (const [index, span] of review.turns.entries()) {
    const { cast, sketch: after } = replay.endOfTurn(span);
    const context = { review, span, before, after, variety, cast };
    // An entry that ends one turn and begins the next belongs to the first.
    const [from, to] = [review.turns[index - 1]?.to ?? 0, span === review.turns.at(-1) ? Infinity : span.to];
    const isWithin = ({ seq }: { seq: number }): boolean => from < seq && seq <= to;
    const attached = attachments.filter(isWithin).map(({ block }) => block);
    const arrows = notes.filter(isWithin).flatMap((note) => note.arrows);
    const piece = after?.table.pieces[0];
    const content = present(
      after &&
        piece && {
          kind: 'figure',
          name: `turn-${span.turn}`,
          isMap: true,
          draw: () => turnMap(sources, span, { sketch: after, cast, arrows }),
          inText: [],
        },
      piece &&
        blocks.length === 0 && {
          kind: 'figure',
          name: 'key',
          draw: () =>
            legendOf(
              piece,
              notes.some((note) => note.arrows.length > 0),
            ),
          inText: [],
        },
      attached.filter(({ kind }) => kind === 'photo'),
      span.turn > 0 && storyOf(sources, context),
      attached.filter(({ kind }) => kind !== 'photo'),
    );
    const title = span.turn === 0 ? 'Deployment' : `Turn ${span.turn}: ${headlineOf(context)}`;
    if (content.length > 0)
      blocks.push({
        kind: 'section',
        title,
        layout: isLull(review, span) ? 'lull' : 'turn',
        blocks: content,
      });
    before = after;
    yield;
  }
  return section('The battle', blocks);
}
