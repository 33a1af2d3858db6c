import {
  botsOf,
  bySide,
  replay,
  simulate,
  standardSetup,
  type Battle,
  type Bot,
  type Entry,
  type Measure,
  type Side,
  type Typed,
} from '@sandtable/battle';
import { chanceAfter, Playout, type EngineRuleset } from '@sandtable/engine';
import type { Mistake } from '@sandtable/review';
import type { Blunder } from './blunders';

/** A game in which one side is watched. Its opponent is `tactical`. */
export interface Watched {
  scenario: string;
  seed: number;
  side: Side;
  entries: Entry[];
}

/** The blunder's entry and order, and the order that the bot would have given. */
export type Planted = { planted: number } & Pick<Mistake, 'played' | 'better'>;

function botNamed(ruleset: EngineRuleset, name: string): Bot {
  const bot = botsOf(ruleset).find((each) => each.name === name);
  if (!bot) throw new Error(`There is no bot called ${name}.`);
  return bot;
}

/** The seed chooses the scenario and the seat, so that six seeds in a row have each of three scenarios from both sides. */
export function gameOf(
  ruleset: EngineRuleset,
  bot: Bot | string,
  seed: number,
  afterEach?: (battle: Battle) => void,
): Watched {
  const scenario = ruleset.scenarios[seed % ruleset.scenarios.length];
  if (!scenario) throw new Error(`${ruleset.name} has no scenario.`);
  const side = seed % 2 === 0 ? 'blue' : 'red';
  const bots = bySide((each) =>
    each !== side ? botNamed(ruleset, 'tactical') : typeof bot === 'string' ? botNamed(ruleset, bot) : bot,
  );
  const { entries } = simulate(ruleset, standardSetup(ruleset, scenario), bots, seed, ({ battle }) =>
    afterEach?.(battle),
  );
  return { scenario: scenario.id, seed, side, entries };
}

/** While the sides' losses differ by less than this share of their strength, the game is still close. */
const CLOSE = 0.15;

/** `tactical` plays itself, but commits this blunder at its first chance in the first half of a close game. Undefined if it had none. */
export function plantedIn(
  ruleset: EngineRuleset,
  blunder: Blunder,
  seed: number,
): (Watched & Planted) | undefined {
  let [seq, turn, planted, isClose] = [0, 0, 0, true];
  let start: Measure | undefined;
  let swap: Pick<Planted, 'played' | 'better'> | undefined;
  function watch(battle: Battle): void {
    const [strength] = ruleset.review.measures(battle.position.game);
    start ??= strength;
    [seq, turn] = [battle.seq, ruleset.moment(battle.position.game).turn];
    if (start && strength) isClose = Math.abs(strength.blue / start.blue - strength.red / start.red) < CLOSE;
  }
  const bot: Bot = {
    name: 'blunderer',
    choose(view, prompts, random) {
      const usual = botNamed(ruleset, 'tactical').choose(view, prompts, random);
      const bad =
        planted === 0 && isClose && ruleset.engine.positionOf(view, 'umpire').turnsLeft >= turn
          ? blunder({ view, prompts: prompts.filter(({ required }) => required) }, usual)
          : undefined;
      if (bad) [planted, swap] = [seq + 1, { played: bad, better: [usual] }];
      return bad ?? usual;
    },
  };
  const game = gameOf(ruleset, bot, seed, watch);
  return swap && { ...game, ...swap, planted };
}

/** The share of games that a mistake's side wins after its order and after the better ones, from the true position to the end. */
export function playedOut(
  ruleset: EngineRuleset,
  entries: Entry[],
  { seq, side, played, better }: Pick<Mistake, 'seq' | 'side' | 'played' | 'better'>,
  games: number,
): { played: number; better: number } {
  const { game } = replay(ruleset, entries.slice(0, seq - 1)).position;
  const policies = bySide(() => botNamed(ruleset, 'tactical').choose);
  function shareAfter(orders: Typed[]): number {
    let won = 0;
    for (let nth = 0; nth < games; nth++) {
      const playout = new Playout(ruleset, game, `fresh:${entries[0]?.hash}:${seq}:${nth}`);
      for (const order of orders) if (playout.awaited()?.side !== side || playout.give(side, order)) break;
      while (playout.step(policies));
      const blue = chanceAfter(ruleset.outcome(playout.state));
      won += side === 'blue' ? blue : 1 - blue;
    }
    return won / games;
  }
  return { played: shareAfter([played]), better: shareAfter(better) };
}
