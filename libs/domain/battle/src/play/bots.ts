import { gamePromptsOf } from '../audience/prompts';
import type { Bot, Game, Ruleset } from '../contract/ruleset';
import type { Side } from '../contract/seats';
import type { Typed } from '../contract/shapes';
import type { Random } from '../dice/stream';
import type { Battle } from '../log/battle';
import type { CommonOrder } from '../referee/orders';

/** A bot has no table to look at and no dice, so it takes each suggested value and lets the server roll. */
const AS_SUGGESTED: CommonOrder = { type: 'Answer', replies: [] };

/** Picks one of the prompts that the battle is waiting on, then one of its candidates, all at random. */
export function randomBot<G extends Game>(ruleset: Ruleset<G>): Bot<G> {
  return {
    name: 'random',
    choose: (view, prompts, random) =>
      random.pick(ruleset.candidates(view, random.pick(prompts.filter((prompt) => prompt.required)))),
  };
}

/** The best comes first. */
export function botsOf<G extends Game>(ruleset: Ruleset<G>): Bot<G>[] {
  return [...ruleset.bots, randomBot(ruleset)];
}

/** A bot's next order, or undefined while the battle is not waiting for its side. It gets only its own view. */
export function botOrder<G extends Game>(
  ruleset: Ruleset<G>,
  battle: Battle<G>,
  side: Side,
  bot: Bot<G>,
  random: Random,
): Typed | undefined {
  if (!battle.waitingFor.includes(side)) return undefined;
  if (battle.phase === 'decided') return { type: 'ConfirmResult' };
  if (battle.position.suspended) return AS_SUGGESTED;
  const prompts = gamePromptsOf(ruleset, battle).filter((prompt) => prompt.seat === side);
  return bot.choose(ruleset.view(battle.position.game, side), prompts, random);
}
