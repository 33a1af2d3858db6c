import type { Bot, Game, Ruleset } from '../contract/ruleset';
import type { Setup } from '../contract/scenario';
import { bySide, type BySide } from '../contract/seats';
import { keyedStream } from '../dice/stream';
import { digestOf } from '../log/hashing';
import { botOrder } from './bots';
import { LocalBattle } from './local-battle';

const MOST_ENTRIES = 50_000;

/**
 * Bots play one battle. The same seed gives the same log. A dead end or a refused choice is a fault in the
 * ruleset or the bot, and throws. A battle that reaches 50,000 entries is returned unfinished.
 */
export function simulate<G extends Game>(
  ruleset: Ruleset<G>,
  setup: Setup<G['scenario'], G['pack']>,
  bots: BySide<Bot<G>>,
  seed: number,
  afterEach?: (local: LocalBattle<G>) => void,
): LocalBattle<G> {
  const local = new LocalBattle(ruleset, setup, digestOf(`simulation:${seed}`));
  const choices = bySide((side) => keyedStream(String(seed), `bot:${side}`));

  while (local.battle.phase !== 'closed' && local.battle.seq < MOST_ENTRIES) {
    const where = `${setup.scenario.id}, seed ${seed}, after entry ${local.battle.seq}`;
    const [side] = local.battle.waitingFor;
    const order = side && botOrder(ruleset, local.battle, side, bots[side], choices[side]);
    if (!order) throw new Error(`Nobody has a decision to make (${where}).`);
    const submitted = local.giveAnswering(side, order, () => ({ replies: [] }));
    if (submitted.status === 'refused') {
      throw new Error(`${JSON.stringify(order)} was refused (${where}). ${submitted.refusal.message}`);
    }
    afterEach?.(local);
  }
  return local;
}
