import {
  bySide,
  rerollOf,
  sumOf,
  type BySide,
  type Game,
  type Reroll,
  type Side,
  type Steps,
} from '@sandtable/battle';
import { estimateOf, pairedDice, winningChance, type EngineRuleset } from '@sandtable/engine';
import type { Step } from './line';

/** Each order is rolled again this often, and then until the error of its luck is small or the limit is reached. */
const FEWEST = 6;
const MOST = 64;
const CLOSE_ENOUGH = 0.009;
/** For a whole battle, so that a long one takes no longer. */
const REROLLS = 3000;
const MOST_SETTLING = 4;

/** Blue's chance once the dice that are already on the table have had their effect. */
function settledChance<G extends Game>(
  ruleset: EngineRuleset<G>,
  reroll: Reroll<G>,
  start: G['state'],
  seed: string,
): number {
  const settle = ruleset.commentary?.settle;
  const dice = pairedDice(`${seed}:settle`);
  let state = start;
  for (let given = 0; settle && given < MOST_SETTLING; given++) {
    const prompt = ruleset.prompts(state).find(({ required }) => required);
    const order = prompt && settle(prompt);
    if (!prompt || !order) break;
    state = reroll.goOn(state, prompt.seat, order, dice);
  }
  return winningChance(ruleset, state, 'umpire');
}

/** What each side's dice did for blue: the chance that they left, less the average over other dice. */
function luckIn<G extends Game>(
  ruleset: EngineRuleset<G>,
  { entry, before, after }: Step<G>,
  most: number,
): BySide<number> | undefined {
  const reroll = after.position.suspended ? undefined : rerollOf(ruleset, before, entry);
  if (!reroll) return undefined;
  const [first, second] = reroll.rollers as [Side, Side?];
  const [whole, ofFirst]: [number[], number[]] = [[], []];
  while (whole.length < most && (whole.length < FEWEST || estimateOf(whole).error > CLOSE_ENOUGH)) {
    const seed = `luck:${whole.length}:${JSON.stringify([entry.draws, entry.answers])}`;
    const chanceIn = (state: G['state']): number => settledChance(ruleset, reroll, state, seed);
    const [actual, other] = [chanceIn(after.position.game), chanceIn(reroll.play(pairedDice(seed)))];
    whole.push(actual - other);
    ofFirst.push(second ? chanceIn(reroll.play(pairedDice(seed), first)) - other : actual - other);
  }
  const share = estimateOf(ofFirst).mean;
  return bySide((side) => (side === first ? share : estimateOf(whole).mean - share));
}

/** The winning chances that each side's own dice gave it, and what each step's gave blue. Fair dice average nothing. */
export function* luckSteps<G extends Game>(
  ruleset: EngineRuleset<G>,
  steps: readonly Step<G>[],
  effort: number,
): Steps<BySide<number> & { bySteps: number[] }> {
  const rolls = sumOf(steps, ({ entry }) => Number(entry.draws.length + entry.answers.length > 0));
  const most = Math.max(2, Math.min(MOST, Math.floor((REROLLS * effort) / rolls)));
  const luck = { blue: 0, red: 0, bySteps: [] as number[] };
  for (const step of steps) {
    const forBlue = luckIn(ruleset, step, most);
    luck.blue += forBlue?.blue ?? 0;
    luck.red -= forBlue?.red ?? 0;
    luck.bySteps.push(forBlue ? forBlue.blue + forBlue.red : 0);
    yield;
  }
  return luck;
}
