import { LocalBattle, setupOf, type Entry, type Ruleset, type ScenarioBase } from '@sandtable/battle';
import { interleaved, millisecondsOf, type Comparison } from '../comparison';
import { ordersIn, playedBy, recordingOf, RULESETS, type Recording } from '../samples/recordings';
import { largestScenarioOf, sideBySide } from '../samples/scenarios';

const TURNS = 3;

function firstTurnsOf(ruleset: Ruleset, scenario: ScenarioBase): Recording {
  const isEnough = ({ battle }: LocalBattle): boolean => ruleset.moment(battle.position.game).turn > TURNS;
  return recordingOf(ruleset, scenario, 1, playedBy('random', isEnough));
}

/** Judging and sealing an order, with no database or network to dilute the difference. */
async function millisecondsAnOrder(recording: Recording): Promise<number> {
  const { ruleset, secret, entries } = recording;
  const local = new LocalBattle(ruleset, setupOf(entries[0] as Entry), secret);
  const orders = ordersIn(recording);
  const total = await millisecondsOf(() => orders.forEach(({ seat, order }) => local.give(seat, order)));
  if (local.battle.hash !== entries.at(-1)?.hash) throw new Error('The battle went another way.');
  return total / orders.length;
}

export async function largeBattles(): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  for (const ruleset of RULESETS) {
    const shipped = largestScenarioOf(ruleset);
    const [small, large] = [
      firstTurnsOf(ruleset, shipped),
      firstTurnsOf(ruleset, sideBySide(ruleset, shipped, 10)),
    ];
    const { ours, baseline } = await interleaved(5, {
      ours: () => millisecondsAnOrder(large),
      baseline: () => millisecondsAnOrder(small),
    });
    const name = `An order with 10 times the forces and terrain, ${ruleset.name}`;
    comparisons.push({ name, unit: 'ms', ours, baseline, ratio: ours / baseline, target: ['at most', 10] });
  }
  return comparisons;
}
