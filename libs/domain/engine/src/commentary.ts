import type { Game, Side, Situation } from '@sandtable/battle';
import type { Plan } from './contract';

/** The events that stand in a finished battle, each with the state that it met, and the last state. */
export interface History<G extends Game = Game> {
  events: { event: G['event']; before: G['state'] }[];
  end: G['state'];
}

export interface Tendency {
  name: string;
  count: number;
  sentence: string;
}

/** What a game tells the coach, which knows no rules. Whatever it says must be a fact of the view or the history. */
export interface Commentary<G extends Game = Game> {
  /** What a plan does, to follow "to": "fire Sherman 2 at Panther 1". */
  describe(view: G['view'], plan: Plan<G>): string;
  /** As `describe` but in more detail, for two plans that would otherwise read alike. */
  describeClosely?(view: G['view'], plan: Plan<G>): string;
  /** A fact that speaks for a plan, as a clause in the present tense. */
  merit?(view: G['view'], plan: Plan<G>): string | undefined;
  /** What such an order is for, as a clause, when no fact of the position stands out. */
  purpose?(view: G['view'], plan: Plan<G>): string | undefined;
  /** A fact that speaks for one plan against another, as a clause in the past tense. */
  contrast?(view: G['view'], better: Plan<G>, played: Plan<G>): string | undefined;
  /** True for an order that answers no prompt, such as a standing order. */
  isSetting?(order: G['order']): boolean;
  /** What `choose` would do with the unit that this order is for, since the order of units seldom matters. */
  withSameUnit?(
    situation: Situation<G>,
    order: G['order'],
    choose: (prompts: G['prompt'][]) => G['order'],
  ): G['order'] | undefined;
  /** A plain order that resolves dice which have fallen, but which the winning chances do not count yet. */
  settle?(prompt: G['prompt']): G['order'] | undefined;
  waste?: {
    /** For an order that throws something away: orders that make use of it and risk nothing. */
    salvage(situation: Situation<G>, order: G['order']): Plan<G>['orders'] | undefined;
    /** Whether the pulse or activation that was under way at `start` has ended. */
    isGoOver(start: G['state'], state: G['state']): boolean;
  };
  habits?(history: History<G>, side: Side): Tendency[];
}

/** Never "0%" for what can happen, nor "100%" for what can fail to. */
export function percent(chance: number): string {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 0) return 'under 1%';
  return whole === 100 && chance < 1 - 1e-12 ? 'over 99%' : `${whole}%`;
}

/** A list of one, or of none if it does not apply. */
export function habit(name: string, count: number, applies: boolean, sentence: string): Tendency[] {
  return applies ? [{ name, count, sentence }] : [];
}
