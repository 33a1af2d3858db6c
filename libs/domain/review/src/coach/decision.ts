import { canonical, situationOf, type Game, type Side, type Situation } from '@sandtable/battle';
import {
  Playout,
  quickRandom,
  winningChance,
  type EngineRuleset,
  type Plan,
  type Policy,
} from '@sandtable/engine';
import type { Step } from './line';
import { stakeAt, type Decision } from './trial';

export interface Played<G extends Game> extends Decision<G> {
  seq: number;
  turn: number;
  nth: number;
  order: G['order'];
  stake: number;
}

const MOST_SETTINGS = 40;
/** Below this the battle is as good as settled: a chance under 2%. A house value. */
export const LEAST_STAKE = 0.08;

/** A side that had the battle won, and yet did not win it, is judged however sure it seemed. */
function stakeOf(blue: number, side: Side, winner: Side | null | undefined): number {
  const letItSlip = winner !== side && blue > 0.5 === (side === 'blue');
  return Math.max(stakeAt(blue), letItSlip ? LEAST_STAKE : 0);
}

/** The decision that this entry answered. Setting up is not judged, since the chances know nothing of cover. */
export function playedIn<G extends Game>(
  ruleset: EngineRuleset<G>,
  { entry, before }: Step<G>,
  nth: number,
  winner: Side | null | undefined,
): Played<G> | undefined {
  const { seq, seat: side } = entry;
  const { game, suspended } = before.position;
  const { turn } = ruleset.moment(game);
  const order = ruleset.schemas.order.safeParse(entry.order).data;
  if (!order || (side !== 'blue' && side !== 'red') || suspended || turn === 0) return undefined;
  const situation = situationOf(ruleset, before, side);
  if (ruleset.commentary?.isSetting?.(order) || !situation.prompts.some(({ required }) => required))
    return undefined;
  return {
    ...situation,
    seq,
    turn,
    nth,
    side,
    order,
    stake: stakeOf(winningChance(ruleset, game, side), side, winner),
  };
}

/** The decision on a guess at what is hidden, ready for an order. */
export function guessAt<G extends Game>(
  ruleset: EngineRuleset<G>,
  { side, view, prompts }: Decision<G>,
): Playout<G> {
  return new Playout(
    ruleset,
    ruleset.engine.sample({ viewer: side, view, prompts }, quickRandom('guess')),
    'guess',
  );
}

/** What a policy answers, once it has given whatever standing orders it likes. */
function answerOf<G extends Game>(
  ruleset: EngineRuleset<G>,
  decision: Decision<G>,
  policy: Policy<G>,
  played?: G['order'],
): G['order'] {
  const { commentary } = ruleset;
  const random = quickRandom('advice');
  function ask(situation: Situation<G>): G['order'] {
    const choose = (prompts: G['prompt'][]): G['order'] => policy(situation.view, prompts, random);
    return (played && commentary?.withSameUnit?.(situation, played, choose)) ?? choose(situation.prompts);
  }
  let order = ask(decision);
  let playout: Playout<G> | undefined;
  for (let given = 0; commentary?.isSetting?.(order) && given < MOST_SETTINGS; given++) {
    playout ??= guessAt(ruleset, decision);
    if (playout.give(decision.side, order)) break;
    order = ask({ view: ruleset.view(playout.state, decision.side), prompts: decision.prompts });
  }
  return order;
}

/** Parsing fills in defaults, which a bot may leave out. */
export function isSame<G extends Game>(
  { schemas }: EngineRuleset<G>,
  one: G['order'],
  other: G['order'],
): boolean {
  return (
    one.type === other.type && canonical(schemas.order.parse(one)) === canonical(schemas.order.parse(other))
  );
}

/** The engine's first choices without search, best first. If an order was `played`, they are for the same unit. */
export function adviceFor<G extends Game>(
  ruleset: EngineRuleset<G>,
  decision: Decision<G>,
  played?: G['order'],
): Plan<G>[] {
  const { engine } = ruleset;
  const policies = engine.advise ? [engine.advise, engine.policy] : [engine.policy];
  return policies.map((policy) => engine.planOf(decision.view, answerOf(ruleset, decision, policy, played)));
}

/** Those of these plans that are legal, and that begin unlike each other and unlike `played`. */
export function rivalsAmong<G extends Game>(
  ruleset: EngineRuleset<G>,
  decision: Decision<G>,
  plans: readonly Plan<G>[],
  played?: G['order'],
): Plan<G>[] {
  const seen = played ? [played] : [];
  return plans.filter(({ orders: [order] }) => {
    if (seen.some((each) => isSame(ruleset, each, order)) || ruleset.commentary?.isSetting?.(order))
      return false;
    seen.push(order);
    return !guessAt(ruleset, decision).give(decision.side, order);
  });
}
