import type { BySide, Game, Random, Ruleset, Viewer } from '@sandtable/battle';
import type { Commentary } from './commentary';
import type { Policy } from './playout';

/** Named measures of one side, each of about the size of 1. The engine weighs blue's less red's. */
export type Features = Record<string, number>;

export interface Position {
  /** With what is left of this turn as a fraction. */
  turnsLeft: number;
  /** From `settingOf`. A shipped scenario has a weight of its own under this name. */
  setting?: string;
  /** All that is known on a real table too. */
  forces: BySide<Features>;
  /** What needs positions. Null on a real table. */
  ground: BySide<Features> | null;
}

/** For each feature, its weight at each of `KNOTS`. */
export type Weights = Record<string, number[]>;

/** What a scenario adds to blue's log odds at each of `KNOTS`, beyond what the weights say. */
export type Calibration = number[];

/** One thing that a side might do now, with the facts for a sentence about it. */
export interface Plan<G extends Game = Game> {
  /** A stable name in the game's own terms, such as `advance`. */
  kind: string;
  /** The ids of the units that carry it out. */
  units: string[];
  /** The id of the enemy or the objective that it is aimed at. */
  target: string | null;
  /** Given in turn. The first is legal now; if a later one is refused, the rest are dropped. */
  orders: [G['order'], ...G['order'][]];
  /** The side's next order after those. Once it gives none, or one that is refused, the policy takes over. */
  goOn?(view: G['view'], prompts: G['prompt'][]): G['order'] | undefined;
}

/** What a viewer knows. A spectator has no prompts. */
export interface Knowledge<G extends Game = Game> {
  viewer: Viewer;
  view: G['view'];
  prompts: G['prompt'][];
}

/** What a game gives the engine. None of it is ever handed a secret: it gets views, and states sampled from them. */
export interface Engine<G extends Game = Game> {
  positionOf(view: G['view'], viewer: Viewer): Position;
  weights: { mapped: Weights; real: Weights };
  /** Only on a ruleset that has been `calibrated` for one scenario. */
  calibration?: Calibration;
  /** How both sides play in a rollout. */
  policy: Policy<G>;
  /** The game's best first choice without search. Without it, that is the policy's. */
  advise?: Policy<G>;
  /** Any order as a plan, such as the one that a player gave. */
  planOf(view: G['view'], order: G['order']): Plan<G>;
  /** A few sensible plans for the required prompt, on a mapped table. There may be none. */
  plans(view: G['view'], prompts: G['prompt'][]): Plan<G>[];
  /** A whole state that gives this view back, with whatever is secret guessed. */
  sample(knowledge: Knowledge<G>, random: Random): G['state'];
  /** Whether a rollout from `start` has gone far enough to be judged. */
  isFarEnough(start: G['state'], state: G['state']): boolean;
}

export interface EngineRuleset<G extends Game = Game> extends Ruleset<G> {
  engine: Engine<G>;
  /** Without it the coach still finds mistakes, but has few words for them. */
  commentary?: Commentary<G>;
}

export function hasEngine<G extends Game>(ruleset: Ruleset<G>): ruleset is EngineRuleset<G> {
  return 'engine' in ruleset;
}
