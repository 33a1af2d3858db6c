import type { z } from 'zod';
import type { Dice } from '../dice/roll';
import type { Random } from '../dice/stream';
import type { Matter } from './away-orders';
import type { Ask } from './questions';
import type { Refusal } from './refusal';
import type { Moment, Narration, Odds, Outcome, PackTable } from './reports';
import type { Place, Reviewing } from './review';
import type { Problem, ScenarioBase, Setup } from './scenario';
import type { Side, Viewer } from './seats';
import type { PromptBase, Typed, UnionSchema } from './shapes';

/** The types of one game. State, events and views are plain JSON: no `undefined`, Map or class. */
export interface Game {
  scenario: ScenarioBase;
  pack: unknown;
  state: unknown;
  order: Typed;
  correction: Typed;
  event: Typed;
  prompt: PromptBase;
  view: unknown;
  battlefield: unknown;
}

/** All that narration may know of the state, so that a sentence cannot give a secret away. */
export interface Names {
  side(side: Side): string;
  of(id: string): string;
}

/** Chooses an order from what its seat knows. `prompts` are that seat's, and one at least is required. */
export interface Bot<G extends Game = Game> {
  name: string;
  choose(view: G['view'], prompts: G['prompt'][], random: Random): G['order'];
}

export interface Destination {
  unit: string;
  to: Place;
}

/** Turns a stored event of one version into the next. */
export type Upcast = (event: Record<string, unknown>) => Record<string, unknown>;

export interface Ruleset<G extends Game = Game> {
  id: string;
  name: string;
  /** Goes before this game's type names in GraphQL and OpenAPI. */
  typePrefix: string;
  /** Raised whenever `decide` may give other events for the same order and dice. Rewording a question does not count. */
  version: number;
  /** Raised whenever the state's shape or `evolve` changes: it discards snapshots. */
  foldVersion: number;
  /** By event type, oldest first. An event's version is one more than its number of upcasts. */
  upcasts: Record<string, Upcast[]>;
  schemas: {
    scenario: z.ZodType<G['scenario']>;
    /** The scenario's `options`, every one with a default. */
    options: z.ZodObject;
    pack: z.ZodType<G['pack']>;
    order: UnionSchema<G['order']>;
    correction: UnionSchema<G['correction']>;
    event: UnionSchema<G['event']>;
    prompt: UnionSchema<G['prompt']>;
    view: z.ZodType<G['view']>;
  };
  scenarios: G['scenario'][];
  pack: G['pack'];
  /** The usual opponent first. Besides `random`, which the kernel builds from `candidates`. */
  bots: Bot<G>[];
  /** What a side can decide in its player's absence, in a correspondence battle. */
  awayOrders?: Matter<G>[];

  /** What a schema cannot see: unknown unit types, overlapping bases. Paths are within the scenario. */
  checkSetup(setup: Setup<G['scenario'], G['pack']>): Problem[];
  /** The pack laid out for the rules manual. */
  packTables(pack: G['pack']): PackTable[];
  /** Copies the setup into a state. It is part of replay, so it applies no rule. */
  initial(setup: Setup<G['scenario'], G['pack']>): G['state'];
  /** What happens once both sides are seated. It rolls no dice. */
  begin(state: G['state']): G['event'][];
  /** Computes its answers on a mapped table, and asks the players for them on a real one. */
  battlefield(state: G['state'], ask: Ask): G['battlefield'];
  /** All the rules. It refuses only before its first die and its first question to the other side. */
  decide(
    state: G['state'],
    side: Side,
    order: G['order'],
    world: {
      dice: Dice;
      battlefield: G['battlefield'];
      /** Hears each event as it happens, so that a question can say what led up to it. */
      witness?(event: G['event']): void;
    },
  ): G['event'][] | Refusal;
  correct(state: G['state'], change: G['correction']): G['event'][] | Refusal;
  /** Applies a fact: no rule, table, die or geometry. It leaves the old state as it was. */
  evolve(state: G['state'], event: G['event']): G['state'];
  /**
   * Whether undoing this event needs the opponent's consent though it rolled no open die: true if a secret could have
   * changed what its side then saw, whose decision it was included. The answer for an order must itself show no secret.
   */
  needsConsent(event: G['event'], state: G['state']): boolean;

  /** For both sides. Until the battle is over, one at least is required. */
  prompts(state: G['state']): G['prompt'][];
  view(state: G['state'], viewer: Viewer): G['view'];
  /** `state` is the state just after the event. */
  reveal(event: G['event'], viewer: Viewer, state: G['state']): G['event'] | undefined;
  nameOf(state: G['state'], id: string): string;
  narrate(event: G['event'], names: Names): Narration;
  /** What to do on a real table. `event` is as revealed, and `state`, just after it, must give no secret away. */
  instruct?(event: G['event'], state: G['state']): string | undefined;
  /** Public: it may not depend on a secret. */
  moment(state: G['state']): Moment;
  /** A winner has the higher score. */
  outcome(state: G['state']): Outcome;
  /** The most that a side could score in this battle, and at least 1. It gets that when its opponent forfeits. */
  topScore(state: G['state'], side: Side): number;
  review: Reviewing<G>;
  /** Legal orders for a prompt on a mapped table: a fair spread, and never none for a required prompt. */
  candidates(view: G['view'], prompt: G['prompt']): G['order'][];
  /** Legal orders for a prompt that take a unit as near to a point as it can get. The unit may not exist. */
  routes?(view: G['view'], prompt: G['prompt'], destination: Destination): G['order'][];
  odds(view: G['view'], order: G['order']): Odds | undefined;
}
