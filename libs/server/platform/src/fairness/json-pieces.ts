/** Up to this weight, about that of its JSON in bytes, a value is written in one go. */
const PIECE = 128 * 1024;
const VALUE_WEIGHT = 8;

interface Custom {
  toJSON(): unknown;
}

const isCustom = (value: unknown): value is Custom => typeof (value as Custom | null)?.toJSON === 'function';

/** What is left of `room`. It stops looking below zero. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value === 'string') return room - VALUE_WEIGHT - value.length;
  let left = room - VALUE_WEIGHT;
  if (typeof value !== 'object' || value === null) return left;
  // Its size is unknown until it is worked out, which should happen only once.
  if (isCustom(value)) return -1;
  if (Array.isArray(value)) {
    for (const item of value) if ((left = roomAfter(item, left)) < 0) break;
  } else {
    for (const key in value) if ((left = roomAfter(value[key as never], left - key.length)) < 0) break;
  }
  return left;
}

export const isSmall = (value: unknown): boolean => roomAfter(value, PIECE) >= 0;

const plain = (value: unknown): unknown => (isCustom(value) ? value.toJSON() : value);

function* piecesOf(value: unknown): Generator<string, void> {
  if (isSmall(value)) {
    yield JSON.stringify(value ?? null);
  } else if (typeof value === 'string') {
    yield '"';
    // A surrogate pair that is cut in two is written as two escapes, which JSON reads as the pair.
    for (let at = 0; at < value.length; at += PIECE)
      yield JSON.stringify(value.slice(at, at + PIECE)).slice(1, -1);
    yield '"';
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      yield index === 0 ? '[' : ',';
      yield* piecesOf(plain(item));
    }
    yield ']';
  } else {
    let comma = '';
    yield '{';
    for (const key of Object.keys(value as object)) {
      const field = plain((value as Record<string, unknown>)[key]);
      if (field === undefined) continue;
      yield `${comma}${JSON.stringify(key)}:`;
      yield* piecesOf(field);
      comma = ',';
    }
    yield '}';
  }
}

/** What `JSON.stringify` gives, in pieces that each take about a millisecond. */
export function* jsonPieces(value: unknown): Generator<Buffer, void> {
  let text = '';
  for (const piece of piecesOf(plain(value))) {
    text += piece;
    if (text.length < PIECE) continue;
    yield Buffer.from(text);
    text = '';
  }
  if (text) yield Buffer.from(text);
}

export const lengthOf = (pieces: readonly Buffer[]): number =>
  pieces.reduce((sum, { length }) => sum + length, 0);
