import type { Random } from '@sandtable/battle';
import { times } from '../user/user';

type Holder = Record<string | number, unknown>;
type Place = [holder: Holder, key: string | number];

const NUMBERS = [
  0,
  -1,
  1,
  2,
  3,
  7,
  20,
  99,
  100,
  101,
  359,
  360,
  1000,
  4096,
  32_768,
  65_536,
  99_999,
  100_000,
  -100_000,
  1e6,
  2 ** 31 - 1,
  2 ** 31,
  -(2 ** 31),
  2 ** 53 - 1,
  8.64e15,
  1e21,
  1e308,
  0.5,
  0.01,
  1e-7,
  -0.001,
];

export const TEXTS = [
  '',
  ' ',
  '\n',
  '\0',
  'a\0b',
  '\ud800',
  '\u202e',
  '\ufeff',
  '💥',
  'İıß',
  'e\u0301',
  'ﷺ'.repeat(40),
  'ǆ',
  '__proto__',
  'constructor',
  'toString',
  'hasOwnProperty',
  'length',
  'null',
  'undefined',
  'NaN',
  'true',
  "'",
  '"',
  '\\',
  '%',
  '%_\\',
  '%ff',
  '$1',
  '$&',
  '{0}',
  '<b>',
  '=1+1',
  '../..',
  '*',
  ',',
  ';',
  '\t',
  '[',
  '(',
  '0',
  '-1',
  '1e9',
  '99999999999',
  '9'.repeat(30),
  '0_0',
  '2026-02-30',
  'blue',
  'red',
  'umpire',
  'spectator',
  '00000000-0000-4000-8000-000000000000',
  'x'.repeat(80),
  'x'.repeat(81),
  'é'.repeat(999),
  'x'.repeat(5001),
];

const nested = (depth: number): unknown => (depth === 0 ? [] : [nested(depth - 1)]);
const STRANGERS = [
  null,
  true,
  false,
  0,
  1.5,
  '',
  'text',
  [],
  [[]],
  [null],
  {},
  { type: 'x' },
  { toString: 1 },
  nested(45),
];

export function chance(random: Random, percent: number): boolean {
  return random.below(100) < percent;
}

function placesIn(value: unknown, places: Place[] = []): Place[] {
  if (typeof value !== 'object' || value === null) return places;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    places.push([value as Holder, key]);
    placesIn((value as Holder)[key], places);
  }
  return places;
}

/** The short texts in a value, such as its ids, to put in each other's places. */
export function wordsIn(value: unknown): string[] {
  const texts = placesIn([value]).map(([holder, key]) => holder[key]);
  return [...new Set(texts.filter((text): text is string => typeof text === 'string' && text.length < 61))];
}

export function absurdNumber(random: Random, near: number): number {
  if (chance(random, 45)) return random.pick(NUMBERS);
  const shift = random.pick([1, 10, 100, 1000]) * (random.below(11) - 5);
  return random.pick([near + shift, near + shift, -near, near * 2, near * 10, Math.trunc(near / 2)]);
}

function absurdList(random: Random, items: unknown[]): unknown[] {
  const at = random.below(items.length + 1);
  return random.pick<() => unknown[]>([
    () => [],
    () => items.slice(0, at),
    () => items.toSpliced(at, 1),
    () => items.toReversed(),
    () => [...items, ...structuredClone(items.slice(at - 1, at))],
    () => times(random.pick([2, 3, 13, 41]), () => structuredClone(items[0] ?? null)),
  ])();
}

/** Another value of the same type, so that it is likely to get past a schema. */
function lookalike(random: Random, [holder, key]: Place, places: Place[], words: readonly string[]): unknown {
  const value = holder[key];
  if (typeof value === 'number') return absurdNumber(random, value);
  if (typeof value === 'boolean') return !value;
  if (Array.isArray(value)) return absurdList(random, value);
  const namesakes = places.filter(([other, name]) => name === key && other[name] !== value);
  if (namesakes.length > 0 && chance(random, 50)) return structuredClone(random.pick(namesakes)[0][key]);
  if (typeof value !== 'string') return undefined;
  return random.pick(words.length > 0 && chance(random, 50) ? words : TEXTS);
}

function spoil(random: Random, [holder, key]: Place): void {
  const name = chance(random, 25) && !Array.isArray(holder) ? random.pick(TEXTS) : key;
  const value = chance(random, 25) ? undefined : structuredClone(random.pick(STRANGERS));
  // Not an assignment, which would take `__proto__` for the prototype.
  Object.defineProperty(holder, name, { value, enumerable: true, writable: true, configurable: true });
}

/** A copy of an object with one to three changes. `words` are texts that mean something to the server. */
export function mutated<Value>(random: Random, good: Value, words: readonly string[] = []): Value {
  const copy = structuredClone(good);
  const places = placesIn(copy);
  for (let left = random.pick([1, 1, 1, 1, 2, 2, 3]); left > 0 && places.length > 0; left--) {
    let place = random.pick(places);
    // Another tag nearly always stops at the first check.
    if (place[1] === 'type') place = random.pick(places);
    if (chance(random, 15)) spoil(random, place);
    else place[0][place[1]] = lookalike(random, place, places, words);
  }
  return JSON.stringify(copy) === JSON.stringify(good) && places.length > 0
    ? mutated(random, good, words)
    : copy;
}

/** A copy in which one value is small, or is what another of its name has. It is likely to fit its schema still. */
export function nudged<Value>(random: Random, good: Value): Value {
  const copy = structuredClone(good);
  const places = placesIn(copy).filter(([, key]) => key !== 'type' && key !== 'v');
  if (places.length === 0) return copy;
  const [holder, key] = random.pick(places);
  const value = holder[key];
  const others = places
    .filter(([other, name]) => name === key && other[name] !== value)
    .map(([other]) => other[key]);
  if (typeof value === 'number') others.push(0, 1, 10, 20, 100);
  if (Array.isArray(value)) others.push([], value.slice(0, 1), value.toReversed());
  holder[key] = structuredClone(others.length > 0 ? random.pick(others) : null);
  return JSON.stringify(copy) === JSON.stringify(good) ? nudged(random, good) : copy;
}

const MARKS = [
  ...'{}[]():,"\'#&*!|>-@$\\\n\t ',
  '\r',
  '...',
  '---\n',
  '<<: ',
  '&a ',
  '*a',
  '!!set ',
  '!!binary ',
  '? ',
  '.inf',
  '1e999',
];

/** Text with a stretch cut off, dropped or doubled, or with something put in. */
export function garbled(random: Random, text: string): string {
  const from = random.below(text.length + 1);
  const to = from + random.pick([1, 1, 2, 8, 60]);
  const [before, stretch, after] = [text.slice(0, from), text.slice(from, to), text.slice(to)];
  return random.pick([
    before,
    before + after,
    before + stretch.repeat(random.pick([2, 3, 200])) + after,
    before + random.pick(MARKS) + stretch + after,
    before + random.pick(MARKS) + after,
    before + random.pick(TEXTS) + after,
  ]);
}

export function corrupted(random: Random, bytes: Uint8Array): Uint8Array {
  if (chance(random, 20)) return bytes.subarray(0, random.below(bytes.length));
  const copy = Uint8Array.from(bytes);
  for (let left = random.pick([1, 2, 9]); left > 0; left--)
    copy[random.below(copy.length)] = random.pick([0, 1, 0x7f, 0xff, random.below(256)]);
  return copy;
}
