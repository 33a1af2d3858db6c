import { botsOf, keyedStream, randomBot, type Ruleset, type Situation, type Typed } from '@sandtable/battle';
import { newToken } from '@sandtable/server-platform/plain';

/** All that a bot is told. The battle itself, with what is hidden from this side, is no part of its job. */
export interface BotInput extends Situation {
  /** With an unknown name, or none, it plays at random. */
  bot: string | null;
}

export function think(ruleset: Ruleset, { view, prompts, bot: wanted }: BotInput): Typed {
  const bot = botsOf(ruleset).find(({ name }) => name === wanted) ?? randomBot(ruleset);
  return bot.choose(view, prompts, keyedStream(newToken(), 'bot'));
}
