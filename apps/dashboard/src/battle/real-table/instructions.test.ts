import type { Seat, TimelineEntry } from '@sandtable/battle';
import { tabletop as armour } from '../../games/armour-battles/real-table/tabletop';
import { tabletop as phoenix } from '../../games/phoenix-command/real-table/tabletop';
import { instructionsFor } from './instructions';

type Told = [event: { type: string; [field: string]: unknown }, instruction?: string];

const log = (...entries: [Seat, ...Told[]][]) =>
  entries.map(([seat, ...told], index) => ({
    seq: index + 1,
    seat,
    events: told.map(([event, instruction = null]) => ({ event, instruction })),
  })) as TimelineEntry[];
const view = { units: [{ id: 'a', name: 'Able', disruption: 1, suppressed: false }] };
const read = (entries: TimelineEntry[], reader: Seat | null = 'blue') =>
  instructionsFor(entries, reader, { tabletop: armour, view });

const move: Told = [{ type: 'MoveDeclared', unit: 'a' }, 'Move.'];
const marks: Told = [{ type: 'AttackResolved', target: 'a', disruption: 1, suppressed: true }, 'Mark.'];
const loss: Told = [{ type: 'UnitDispersed', unit: 'a' }, 'Remove.'];
const asked = (instruction: string): Told => [
  { type: 'QuestionAsked', question: { story: [{ instruction }] } },
];
const backTo = (toSeq: number): Told => [{ type: 'TakenBack', toSeq }];

test.each([
  ['blue', ['Move.']],
  ['red', []],
  [null, []],
] as const)('%s keeps the instructions since their last order', (reader, earlier) => {
  const entries = log(['blue', move], ['red', marks], ['red', [{ type: 'DrawOffered' }]]);
  expect(read(entries, reader)).toEqual({ now: ['Mark.'], earlier, undo: [] });
});

test('a step that a later one supersedes is left out', () => {
  expect(read(log(['blue', move], ['red', marks, [{ type: 'MoveHalted', unit: 'a' }]])).earlier).toEqual([]);
  expect(read(log(['blue', move], ['red', marks], ['red', loss]))).toMatchObject({
    now: ['Remove.'],
    earlier: [],
  });
  const wounds = log([
    'blue',
    [{ type: 'MoraleChanged', figures: ['wes'] }, 'Mark.'],
    [{ type: 'FigureRemoved', figure: 'wes' }, 'Remove.'],
  ]);
  expect(instructionsFor(wounds, null, { tabletop: phoenix, view }).now).toEqual(['Remove.']);
});

test('take-backs in a row say all that is to be put back, until somebody plays', () => {
  const undone: Parameters<typeof log> = [
    ['red', loss],
    ['blue', move],
    ['red', marks],
    ['red', backTo(2)],
    ['blue', backTo(1)],
  ];
  expect(read(log(...undone))).toEqual({
    ...{ now: [], earlier: [] },
    undo: ['Leave Able with 1 Disruption Point and no suppression marker.', 'Put Able back where it stood.'],
  });
  expect(read(log(...undone, ['blue', move]))).toEqual({ now: ['Move.'], earlier: [], undo: [] });
});

test('a step that a question told of is undone with that question, and not before', () => {
  const shot: Parameters<typeof log> = [
    ['red', move],
    ['blue', asked('Remove.')],
  ];
  expect(read(log(...shot, ['blue', backTo(1)])).undo).toEqual(['Undo this: Remove.']);
  expect(read(log(...shot, ['blue', loss], ['blue', backTo(2)])).undo).toEqual([]);
  expect(read(log(...shot, ['blue', loss], ['blue', backTo(1)])).undo).toEqual([
    'Put Able back on the table.',
  ]);
});
