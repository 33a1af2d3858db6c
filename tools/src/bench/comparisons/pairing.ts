import { sumOf } from '@sandtable/battle';
import { createRequire } from 'node:module';
import { formatOf } from '@sandtable/competition';
import { dueOf, History, meetings } from '../../../../libs/domain/competition/src/pairing/history';
import { swissField } from '../../../../libs/domain/competition/src/pairing/swiss';
import type { Contender } from '../../../../libs/domain/competition/src/pairing/swiss-costs';
import {
  atRandom,
  draft,
  event,
  play,
  randomOf,
} from '../../../../libs/domain/competition/src/testing/events';
import { interleaved, millisecondsOf, type Comparison } from '../comparison';

type Edge = [from: number, to: number, weight: number];

const blossom = createRequire(import.meta.url)('edmonds-blossom') as (
  edges: Edge[],
  perfect: boolean,
) => number[];

/** The priorities that apply to this field, each outweighing the sum of all that follow, within a double. */
function costOf(one: Contender, other: Contender): number {
  const [due, otherDue] = [dueOf(one.player), dueOf(other.player)];
  const sideDebt = due * otherDue > 0 ? Math.min(Math.abs(due), Math.abs(otherDue)) : 0;
  return 1e12 * meetings(one.player, other.player) + 1e4 * ((one.score - other.score) / 50) ** 2 + sideDebt;
}

export async function pairing(): Promise<Comparison[]> {
  const competition = play(event(1024, { rounds: 5 }), 4, atRandom(randomOf(1)));
  const field = swissField(competition, formatOf(competition.settings.format), new History(competition));
  const byId = new Map(field.map((each) => [each.player.entrant.id, each]));
  const contender = (id: string | null): Contender => byId.get(id as string) as Contender;
  const costs = { ours: 0, baseline: 0 };

  const { ours, baseline } = await interleaved(1, {
    ours: () =>
      millisecondsOf(() => {
        const { games } = draft(competition);
        costs.ours = sumOf(games, ({ first, second }) => costOf(contender(first), contender(second)));
      }),
    baseline: () =>
      millisecondsOf(() => {
        const edges = field.flatMap((one, a) =>
          field.slice(0, a).map((other, b): Edge => [a, b, 1e13 - costOf(one, other)]),
        );
        const mates = blossom(edges, true);
        costs.baseline =
          field.reduce((sum, one, a) => sum + costOf(one, field[mates[a] as number] as Contender), 0) / 2;
      }),
  });
  const flaw =
    costs.ours > costs.baseline ? `its cost is ${costs.ours} against ${costs.baseline}` : undefined;
  const name = 'Pairing 1,024 players, against edmonds-blossom';
  return [{ name, unit: 'ms', ours, baseline, ratio: baseline / ours, target: ['at least', 10], flaw }];
}
