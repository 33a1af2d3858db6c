import type { Battle, Ruleset, Setup } from '@sandtable/battle';
import { bytesOf } from '@sandtable/server-platform';

/** Several times the largest shipped scenario. Copying or storing more than this takes milliseconds. */
export const LARGE_BYTES = 512 * 1024;
const ENTRIES_BETWEEN_WEIGHINGS = 100;

const weights = new WeakMap<Setup, { seq: number; bytes: number }>();
const shipped = new WeakMap<Setup, boolean>();

/** About how much of the heap one state takes. */
export function bytesOfBattle(battle: Battle): number {
  const { setup, seq } = battle;
  let weight = weights.get(setup);
  if (!weight || seq >= weight.seq + ENTRIES_BETWEEN_WEIGHINGS) {
    weights.set(setup, (weight = { seq, bytes: bytesOf(battle) }));
  }
  return weight.bytes;
}

function textOf(scenario: Setup['scenario'], pack: unknown): string {
  return JSON.stringify([{ ...scenario, options: null }, pack]);
}

/** Whether its scenario and tables are the game's own, so that no visitor has chosen how much work they make. */
export function isAsShipped({ scenarios, pack }: Ruleset, setup: Setup): boolean {
  let answer = shipped.get(setup);
  if (answer === undefined) {
    const own = scenarios.find(({ id }) => id === setup.scenario.id);
    shipped.set(setup, (answer = !!own && textOf(own, pack) === textOf(setup.scenario, setup.pack)));
  }
  return answer;
}
