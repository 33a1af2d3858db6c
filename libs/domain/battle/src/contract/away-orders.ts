import type { Game } from './ruleset';

/** One thing that a player can tell their side to do in their absence. */
export interface AwayChoice<G extends Game = Game> {
  id: string;
  name: string;
  /** All that it will do, for the player. */
  effect: string;
  /** Best first. With none that is legal, the player is asked. Changing an answer changes the rules' `version`. */
  answers(view: G['view'], prompt: G['prompt']): Iterable<G['order']>;
}

/** A kind of decision that need not wait for an absent player. */
export interface Matter<G extends Game = Game> {
  id: string;
  name: string;
  /** The first is the usual one. The kernel adds `ASK`. */
  choices: AwayChoice<G>[];
}

export const ASK = {
  id: 'ask',
  name: 'Ask me',
  effect: 'The battle waits for you each time.',
  answers: (): never[] => [],
};

const DAY = 86_400;

/** The clock of a correspondence battle that is given none. A house value. */
export const CORRESPONDENCE_CLOCK = { seconds: 7 * DAY, increment: DAY };
