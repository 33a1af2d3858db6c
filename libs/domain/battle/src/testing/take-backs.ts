import { gamePromptsOf } from '../audience/prompts';
import { timelineOf } from '../audience/timeline';
import { viewOf } from '../audience/view';
import type { Answer } from '../contract/questions';
import type { Game, Ruleset } from '../contract/ruleset';
import type { Setup } from '../contract/scenario';
import { bySide, SIDES, type Side } from '../contract/seats';
import type { Typed } from '../contract/shapes';
import { keyedStream, type Random } from '../dice/stream';
import type { Battle } from '../log/battle';
import { randomBot } from '../play/bots';
import { simulate } from '../play/simulate';
import { isFreeTakeBack } from '../referee/agreements';
import { judge } from '../referee/submit';
import { withoutHashes } from './logs';

/** The same position with other facts that are hidden from this side. */
export type OtherSecrets<G extends Game> = (state: G['state'], side: Side, random: Random) => G['state'];

export interface Probe {
  seq: number;
  order: Typed;
  /** Whether it could be taken back without consent, or withdrawn at a question. */
  free: boolean;
  /** Whether it was free, and yet looked different to its side under other secrets. */
  leaks: boolean;
}

const ORDERS_TRIED = 4;

/** All that a side gets for an order, and whether it could then go back without asking. */
function outcomeOf<G extends Game>(
  ruleset: Ruleset<G>,
  battle: Battle<G>,
  secret: string,
  submission: { seat: Side; order: Typed; answers: Answer[] },
): { free: boolean; isAsked: boolean; seen: () => string } {
  const { seat } = submission;
  const judged = judge({ ruleset, battle, secret, earlier: () => battle }, { ...submission, at: 0 });
  if (judged.status !== 'accepted')
    return { free: true, isAsked: judged.status === 'question', seen: () => withoutHashes(judged) };
  return {
    free: judged.battle.phase !== 'closed' && isFreeTakeBack(judged.battle, seat, battle.seq),
    isAsked: false,
    seen: () =>
      withoutHashes([
        viewOf(ruleset, judged.battle, seat),
        timelineOf(ruleset, judged.entries, seat, { battle }),
      ]),
  };
}

function probe<G extends Game>(
  ruleset: Ruleset<G>,
  worlds: [Battle<G>, Battle<G>],
  seat: Side,
  order: Typed,
): Probe {
  for (const answers: Answer[] = []; ; answers.push({ replies: [] })) {
    const one = outcomeOf(ruleset, worlds[0], 'some dice', { seat, order, answers });
    const other = outcomeOf(ruleset, worlds[1], 'other dice', { seat, order, answers });
    const free = one.free || other.free;
    const leaks = free && one.seen() !== other.seen();
    if (leaks || !one.isAsked) return { seq: worlds[0].seq, order, free, leaks };
  }
}

/**
 * Plays a random game. At each position each side tries a few orders, both there and in a twin that differs only in
 * what is hidden from it, dice included. A run of free orders shows nothing if no single one does.
 */
export function probeTakeBacks<G extends Game>(
  ruleset: Ruleset<G>,
  setup: Setup<G['scenario'], G['pack']>,
  seed: number,
  withOtherSecrets: OtherSecrets<G>,
): Probe[] {
  const random = keyedStream(String(seed), 'secrets');
  const probes: Probe[] = [];
  const bots = bySide(() => randomBot(ruleset));
  simulate(ruleset, setup, bots, seed, ({ battle }) => {
    for (const side of SIDES) {
      const prompts = gamePromptsOf(ruleset, battle).filter(({ seat }) => seat === side);
      if (!battle.waitingFor.includes(side) || prompts.length === 0) continue;
      const view = viewOf(ruleset, battle, side);
      const choices = prompts.map((prompt) => ruleset.candidates(view.game, prompt));
      for (const orders of choices.filter(({ length }) => length > 0)) {
        for (let tried = 0; tried < Math.min(ORDERS_TRIED, orders.length); tried++) {
          const game = withOtherSecrets(battle.position.game, side, random);
          const twin = { ...battle, position: { ...battle.position, game } };
          // Secrets that the side could already rule out prove nothing.
          if (withoutHashes(viewOf(ruleset, twin, side)) !== withoutHashes(view)) continue;
          probes.push(probe(ruleset, [battle, twin], side, random.pick(orders)));
        }
      }
    }
  });
  return probes;
}
