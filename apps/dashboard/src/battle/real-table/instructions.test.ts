import type { Seat, TimelineEntry } from '@sandtable/battle';
import { instructionsFor } from './instructions';

const entry = (seat: Seat, type: string, instruction: string | null = null) =>
  ({ seat, events: [{ event: { type }, instruction }] }) as TimelineEntry;
const play = [
  entry('red', 'Moved', 'Old.'),
  entry('blue', 'Moved', 'Move.'),
  entry('red', 'Fired', 'Fall back.'),
  entry('red', 'DrawOffered'),
];

test.each([
  ['blue', { now: ['Fall back.'], earlier: ['Move.'] }],
  ['red', { now: ['Fall back.'], earlier: [] }],
  [null, { now: ['Fall back.'], earlier: [] }],
] as const)('%s keeps the instructions since their last order', (reader, expected) => {
  expect(instructionsFor(play, reader)).toEqual(expected);
});

test('a take-back cancels them', () => {
  expect(instructionsFor([...play, entry('red', 'TakenBack')], 'blue')).toEqual({ now: [], earlier: [] });
});
