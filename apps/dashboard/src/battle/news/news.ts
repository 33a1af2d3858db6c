import {
  counted,
  distinct,
  isCommonEvent,
  listed,
  SIDES,
  type EventKind,
  type OfType,
  type Side,
  type Typed,
  type Viewer,
} from '@sandtable/battle';
import type { Cast } from '@sandtable/review';
import type { Effect, GameUi, NewsLine } from '../../games/game-ui';
import type { Entry } from '../feed/feed';
import { lineOfPlay } from '../replay/traces/recent';

/** How many names a line gives before it counts the rest. */
const MOST_NAMES = 3;
/** Somebody who is only watching, or has yet to give an order, hears of this many entries that tell anything. */
const LATEST = 3;
/** How many of the last lesser events, such as orders and initiative, close the news. */
const LESSER = 2;

export interface News {
  /** The entry that it all follows. */
  since: number;
  /** Whether it begins with an order of the viewer's own. */
  isSinceMyOrder: boolean;
  /** Whether the viewer has given an order since, of which there was nothing to tell. */
  isOld: boolean;
  /** The gravest first. */
  lines: NewsLine[];
}

/** How to read one game's events. */
export interface Reading {
  cast: Cast;
  effectsOf(event: Typed): Effect[];
  moreNews?: GameUi['moreNews'];
  topicOf(event: Typed): { kind: EventKind; side?: Side; about: string[] };
}

function named(ids: readonly string[], cast: Cast): string {
  const names = distinct(ids).map((id) => cast.name(id));
  const rest = names.length - MOST_NAMES;
  return listed(rest > 1 ? [...names.slice(0, MOST_NAMES), `${rest} more`] : names);
}

function fireInWords(shots: OfType<Effect, 'shot'>[], cast: Cast): string {
  const firers = named(
    shots.map(({ piece }) => cast.unit(piece)),
    cast,
  );
  const targets = shots.flatMap(({ target }) => (typeof target === 'string' ? cast.unit(target) : []));
  const hits = shots.filter(({ hit }) => hit).length;
  const outcome =
    hits === 0
      ? 'missed'
      : shots.length === 1
        ? 'hit'
        : `hit with ${hits} of ${counted(shots.length, 'attack')}`;
  return `${firers} ${targets.length > 0 ? `attacked ${named(targets, cast)}` : 'fired at a place'}, and ${outcome}.`;
}

/** Pieces to which the same things happened share a line. */
function moraleInWords(changes: OfType<Effect, 'morale'>[], cast: Cast): string[] {
  const pieces = distinct(changes.flatMap(({ piece }) => piece ?? []));
  const wordsOf = (id: string): string =>
    changes.flatMap(({ piece, words }) => (piece === id ? words : [])).join(', ');
  return distinct(pieces.map(wordsOf)).map((words) => {
    const alike = pieces.filter((id) => wordsOf(id) === words);
    return `${named(alike, cast)}: ${words}.`;
  });
}

function summed(events: Entry['events'], { cast, effectsOf, moreNews, topicOf }: Reading): NewsLine[] {
  /** Whether a few words beside its own pieces can stand for an event. Any other keeps its sentence. */
  const isBrief = (event: Typed): boolean => {
    const [effect] = effectsOf(event);
    return effect?.type !== 'blast' && !!effect?.piece && topicOf(event).about.includes(effect.piece);
  };
  const effects = events.flatMap(({ event }) => (isBrief(event) ? effectsOf(event) : []));
  const lost = effects.flatMap((effect) => (effect.type === 'loss' ? effect.piece : []));
  /** The lines for one type of effect, side by side. */
  function linesOf<Type extends Effect['type']>(
    type: Type,
    inWords: (ofSide: OfType<Effect, Type>[], side: Side) => string | string[],
  ): NewsLine[] {
    return SIDES.flatMap((side) => {
      const own = effects.filter(
        (effect): effect is OfType<Effect, Type> =>
          effect.type === type && effect.piece !== null && cast.side(effect.piece) === side,
      );
      return own.length > 0 ? [inWords(own, side)].flat().map((text) => ({ side, text })) : [];
    });
  }
  const unitsIn = (run: { piece: string }[]): string =>
    named(
      run.map(({ piece }) => cast.unit(piece)),
      cast,
    );
  const told = events.flatMap(({ event, sentence, routine }) => {
    if (routine || isBrief(event)) return [];
    if (isCommonEvent(event)) return { kind: 'referee', side: null, text: sentence };
    const { kind, side, about } = topicOf(event);
    // What a piece did says more than what it was ordered to do.
    if (kind === 'command' && effects.some(({ piece }) => about.some((id) => id === piece))) return [];
    const [effect] = effectsOf(event);
    const rank = effect?.type === 'blast' ? 'blast' : effect?.piece === null ? 'loss' : kind;
    return { kind: rank, side: side ?? cast.side(about[0] ?? '') ?? null, text: sentence };
  });
  const toldOf = (...kinds: (EventKind | 'blast')[]): NewsLine[] =>
    told
      .filter(({ kind }) => kinds.some((each) => each === kind))
      .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index)
      .map(({ side, text }) => ({ side, text }));
  return [
    ...linesOf('loss', (losses, side) => {
      const pieces = losses.map(({ piece }) => piece);
      return `${cast.sides[side]} lost ${named(pieces, cast)}.`;
    }),
    ...toldOf('loss'),
    ...toldOf('objective', 'sighting', 'referee'),
    ...linesOf('shot', (shots) => fireInWords(shots, cast)),
    ...toldOf('blast'),
    ...linesOf('morale', (changes) =>
      moraleInWords(
        changes.filter(({ piece }) => !lost.some((id) => id === piece)),
        cast,
      ),
    ),
    ...toldOf('morale'),
    ...(moreNews?.(
      events.map(({ event }) => event),
      cast,
    ) ?? []),
    ...linesOf('move', (moves) => `${unitsIn(moves)} moved.`),
    ...toldOf('command', 'movement', 'sequence').slice(-LESSER),
  ];
}

/**
 * What has happened from the viewer's last order on, in a few lines. An order that told nothing, such as
 * the choice of a chain, does not wipe the news before it.
 */
export function newsOf(entries: readonly Entry[], viewer: Viewer, reading: Reading): News {
  const hasOrdered = (entry: Entry): boolean =>
    entry.seat === viewer &&
    viewer !== 'umpire' &&
    entry.events[0]?.event.type !== 'SeatClaimed' &&
    entry.events.some(({ event }) => !isCommonEvent(event));
  const isPlayer = entries.some(hasOrdered);
  const run: Entry[] = [];
  let telling = 0;
  for (const entry of lineOfPlay(entries, entries.length)) {
    run.unshift(entry);
    if (summed(entry.events, reading).length > 0) telling += 1;
    if (isPlayer ? telling > 0 && hasOrdered(entry) : telling === LATEST) break;
  }
  const [first] = run;
  const events = run.flatMap((entry) => entry.events);
  const isSinceMyOrder = first !== undefined && hasOrdered(first);
  return {
    since: Math.max(1, (first?.seq ?? 0) - 1),
    isSinceMyOrder,
    isOld: isSinceMyOrder && run.slice(1).some(hasOrdered),
    lines: summed(events, reading),
  };
}
