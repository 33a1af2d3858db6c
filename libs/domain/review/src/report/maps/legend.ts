import type { Piece } from '@sandtable/battlefield';
import type { Content } from '../drawing/markup';
import { group, pinned, text, widthOf, type Drawing } from '../drawing/shapes';
import {
  blastSymbol,
  fireSymbol,
  flagSymbol,
  hitSymbol,
  lossSymbol,
  moveSymbol,
  noteSymbol,
  pieceSymbol,
} from './symbols';

const HERE = { x: 0, y: 0 };
const LINE = [
  { x: -12, y: 0 },
  { x: 10, y: 0 },
] as const;

/** The key to the maps, drawn with one of the battle's own models. */
export function legendOf({ base }: Piece, hasArrows: boolean): Drawing {
  const piece = { id: '', side: 'blue', base, pose: { ...HERE, facing: 90 } };
  // At a scale so small that the model is drawn at its least size.
  const model = (condition: 'sound' | 'shaken'): Content =>
    pinned(HERE, 0.01, pieceSymbol(piece, { side: 'blue', condition }, 100));
  const entries: [Content, string][] = [
    [model('sound'), 'Fit'],
    [model('shaken'), 'Hurt'],
    [moveSymbol(LINE, 'blue', 1), 'Move'],
    [moveSymbol(LINE, 'blue', 1, { forced: true }), 'Forced back'],
    [fireSymbol(...LINE, 'blue', 1), 'Fire'],
    [hitSymbol({ x: -5, y: 5 }, 1), 'Hit'],
    [blastSymbol(HERE, 8, 'blue', 1), 'Blast'],
    [lossSymbol(HERE, 'blue', 1), 'Loss'],
    [flagSymbol({ x: -5, y: 8 }, null, 1), 'Objective'],
  ];
  if (hasArrows)
    entries.push([pinned(HERE, 0.6, noteSymbol({ from: { x: -20, y: 0 }, to: { x: 18, y: 0 } }, 1)), 'Note']);
  let x = 0;
  const content = entries.map(([symbol, words]) => {
    const entry = pinned(
      { x: x + 14, y: 12 },
      1,
      symbol,
      text({ x: 16, y: 3.5 }, words, { 'font-size': 10 }),
    );
    x += 42 + widthOf(words, 10);
    return entry;
  });
  return { width: Math.ceil(x), height: 24, label: 'Key to the maps', content: group({}, content) };
}
