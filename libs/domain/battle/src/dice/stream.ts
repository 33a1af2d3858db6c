import { keyedDigestOf } from '../log/hashing';
import { FACES } from './faces';
import type { Die } from './roll';

export interface Random {
  /** A whole number from 0 to `limit - 1`, each as likely as the next. */
  below(limit: number): number;
  pick<T>(items: readonly T[]): T;
}

const WORD_RANGE = 2 ** 32;
const DIGITS_PER_WORD = 8;

/** HMAC-SHA-256 in counter mode, read as big-endian 32-bit words. */
export function keyedStream(key: string, label: string): Random {
  let block = '';
  let offset = 0;
  let counter = 0;

  function nextWord(): number {
    if (offset === block.length) {
      block = keyedDigestOf(key, `${label}:${counter++}`);
      offset = 0;
    }
    offset += DIGITS_PER_WORD;
    return parseInt(block.slice(offset - DIGITS_PER_WORD, offset), 16);
  }

  function below(limit: number): number {
    if (limit < 1) throw new RangeError('There is nothing to choose from.');
    if (!Number.isInteger(limit) || limit > WORD_RANGE) throw new RangeError(`Cannot choose among ${limit}.`);
    // Words past the last whole multiple would favour the low values.
    const fairRange = WORD_RANGE - (WORD_RANGE % limit);
    let word = nextWord();
    while (word >= fairRange) word = nextWord();
    return word % limit;
  }

  return { below, pick: <T>(items: readonly T[]): T => items[below(items.length)] as T };
}

/** A handful that the server rolled. */
export interface Draw {
  die: Die;
  secret: boolean;
  faces: number[];
}

export type DrawDice = (die: Die, count: number, secret: boolean) => Draw;

/** The server's dice for one entry. Nobody can foresee them without the secret and every contribution. */
export function serverDice(secret: string, contributions: string[], seq: number): DrawDice {
  const label = JSON.stringify([seq, ...contributions]);
  const open = keyedStream(secret, `dice:${label}`);
  const hidden = keyedStream(secret, `secret-dice:${label}`);
  return (die, count, isSecret) => {
    const { lowest, highest } = FACES[die];
    const stream = isSecret ? hidden : open;
    const faces = Array.from({ length: count }, () => lowest + stream.below(highest - lowest + 1));
    return { die, secret: isSecret, faces };
  };
}
