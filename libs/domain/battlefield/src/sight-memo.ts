// Rules, prompts and bots ask about the same two places again and again, with pieces that are equal but not identical.
import { featuresOf, type Feature } from './features';
import type { Screen, SightRules } from './sight-lines';
import type { Piece, Table } from './table';

/** A new answer takes the place of whatever shares its slot, so the whole never grows past 2 MB or so. */
const SLOT_BITS = 13;
const KEY_LENGTH = 7;

const keys = new Float64Array(KEY_LENGTH << SLOT_BITS);
const answers = new Array<readonly Screen[] | undefined>(1 << SLOT_BITS).fill(undefined);
/** Only the latest ground is remembered. Its number is part of each key, so that a change costs nothing. */
let ground: { blocking?: readonly Feature[]; rules?: SightRules; number: number } = { number: 0 };

/** A base and the way it faces, as one exact number. */
function formOf({ base, pose }: Piece): number {
  return base.shape === 'round' ? -base.width : (base.width * 2 ** 18 + base.length) * 512 + pose.facing;
}

/** What terrain alone puts between two pieces. `work` is called unless that is remembered. */
export function rememberedScreens(
  table: Table,
  a: Piece,
  b: Piece,
  rules: SightRules,
  work: (table: Table, a: Piece, b: Piece, rules: SightRules) => readonly Screen[],
): readonly Screen[] {
  const blocking = featuresOf(table, rules.blocking);
  if (ground.blocking !== blocking || ground.rules !== rules) {
    ground = { blocking, rules, number: ground.number + 1 };
  }
  const { x: ax, y: ay } = a.pose;
  const { x: bx, y: by } = b.pose;
  const formA = formOf(a);
  const formB = formOf(b);
  const slot = mixed(mixed(mixed(mixed(mixed(0, ax), ay), bx), by), formA + formB) >>> (32 - SLOT_BITS);
  const at = slot * KEY_LENGTH;
  const isKnown =
    keys[at] === ax &&
    keys[at + 1] === ay &&
    keys[at + 2] === bx &&
    keys[at + 3] === by &&
    keys[at + 4] === formA &&
    keys[at + 5] === formB &&
    keys[at + 6] === ground.number;
  if (isKnown) return answers[slot] as readonly Screen[];
  const answer = (answers[slot] = work(table, a, b, rules));
  keys[at] = ax;
  keys[at + 1] = ay;
  keys[at + 2] = bx;
  keys[at + 3] = by;
  keys[at + 4] = formA;
  keys[at + 5] = formB;
  keys[at + 6] = ground.number;
  return answer;
}

function mixed(hash: number, value: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);
}
