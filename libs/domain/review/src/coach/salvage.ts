import type { Game } from '@sandtable/battle';
import type { EngineRuleset, Plan } from '@sandtable/engine';
import { rivalsAmong } from './decision';
import type { Decision } from './trial';

export interface Salvage<G extends Game> {
  plan: Plan<G>;
  /** The same game, whose rollouts stop as soon as the side has had its go. */
  ruleset: EngineRuleset<G>;
}

/**
 * What an order threw away that it could have had for nothing. Nothing is risked to get it, so it can be priced
 * at once, before the enemy's dice add their noise. That would flatter any other plan, whose risks come later.
 */
export function salvageOf<G extends Game>(
  ruleset: EngineRuleset<G>,
  decision: Decision<G>,
  played: G['order'],
): Salvage<G> | undefined {
  const waste = ruleset.commentary?.waste;
  const orders = waste?.salvage(decision, played);
  if (!waste || !orders) return undefined;
  const whole = { ...ruleset.engine.planOf(decision.view, orders[0]), orders };
  const [plan] = rivalsAmong(ruleset, decision, [whole], played);
  return (
    plan && { plan, ruleset: { ...ruleset, engine: { ...ruleset.engine, isFarEnough: waste.isGoOver } } }
  );
}
