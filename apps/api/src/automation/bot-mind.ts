import { botsOf, keyedStream, randomBot, type Ruleset, type Situation, type Typed } from '@sandtable/battle';
import { LRUCache } from 'lru-cache';
import { newToken } from '../common/secrets';
import { rulesetIn } from '../workshop/parcels';

/** All that a bot is told. The battle itself, with what is hidden from this side, never reaches its thread. */
export interface Dilemma extends Situation {
  /** The same for each of one seat's decisions. */
  seatKey: string;
  ruleset: string;
  /** With an unknown name, or none, it plays at random. */
  bot: string | null;
}

const REMEMBERED_SEATS = 128;
const lastViews = new LRUCache<string, object>({ max: REMEMBERED_SEATS });

function isTree(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
}

/** Equal to `next`, but made of the very parts of `last` that have not changed. It alters neither. */
export function sharingWith<Value>(last: unknown, next: Value): Value {
  if (last === next || !isTree(last) || !isTree(next) || Array.isArray(last) !== Array.isArray(next))
    return next;
  const [keys, lastKeys] = [Object.keys(next), Object.keys(last)];
  const shared = (Array.isArray(next) ? [] : {}) as Record<string, unknown>;
  let isSame = keys.length === lastKeys.length;
  for (const [index, key] of keys.entries()) {
    shared[key] = sharingWith(last[key], next[key]);
    isSame &&= key === lastKeys[index] && shared[key] === last[key];
  }
  return (isSame ? last : shared) as Value;
}

export function think({ seatKey, prompts, ...dilemma }: Dilemma, rulesets: readonly Ruleset[]): Typed {
  const ruleset = rulesetIn(rulesets, dilemma.ruleset);
  const bot = botsOf(ruleset).find(({ name }) => name === dilemma.bot) ?? randomBot(ruleset);
  // Routes and lines of sight are remembered by the identity of terrain and pieces, which a copy has lost.
  const view = sharingWith(lastViews.get(seatKey), dilemma.view);
  lastViews.set(seatKey, view as object);
  return bot.choose(view, prompts, keyedStream(newToken(), 'bot'));
}
