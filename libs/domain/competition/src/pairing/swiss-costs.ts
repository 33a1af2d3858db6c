import { groupBy, mostOf } from '@sandtable/battle';
import { inStrictOrder, type MatchingProblem } from '../matching/cheapest-matching';
import { areClubMates, bringSameSide, dueOf, meetings, type PlayerHistory } from './history';

export interface Contender {
  player: PlayerHistory;
  /** In hundredths of a point. */
  score: number;
  /** 0 for whoever has the best claim to the bye. */
  byeRank: number;
}

/** When both are due the same side, how overdue the one who goes without is. */
function sideDebt(one: PlayerHistory, other: PlayerHistory): number {
  const [due, otherDue] = [dueOf(one), dueOf(other)];
  const debt = due * otherDue > 0 ? Math.min(Math.abs(due), Math.abs(otherDue)) : 0;
  return Number.isFinite(debt) ? debt : 0;
}

/** The priorities of a Swiss pairing as one cost. In an odd field, the vertex after the last player is the bye. */
export function swissCosts(field: Contender[], clubMatesApart: boolean): Omit<MatchingProblem, 'likely'> {
  const size = field.length + (field.length % 2);
  const spread = 2 * mostOf(field, ({ score }) => Math.abs(score));
  const mostMeetings = mostOf(field, ({ player }) => Math.max(0, ...player.met.values()));
  const mostDebt = mostOf(field, ({ player }) => Math.abs(player.balance));
  const weigh = inStrictOrder([mostMeetings, size, spread ** 2, 1, mostDebt, 1], size / 2);

  const costOf = (one: Contender, other: Contender, met: number, clubMates: boolean): bigint =>
    weigh([
      met,
      0,
      (one.score - other.score) ** 2,
      Number(bringSameSide(one.player, other.player)),
      sideDebt(one.player, other.player),
      Number(clubMatesApart && clubMates),
    ]);

  // Only a club large enough to force meetings is worth a kind of its own.
  const clubs = groupBy(field, ({ player }) => player.club);
  const largeClubOf = ({ player }: Contender): string | null =>
    clubMatesApart && (clubs.get(player.club)?.length ?? 0) > size / 4 ? player.club : null;

  return {
    size,
    cost(a, b) {
      const [one, other] = [field[a], field[b]];
      if (!one || !other) return weigh([0, (one ?? other)?.byeRank ?? 0]);
      return costOf(one, other, meetings(one.player, other.player), areClubMates(one.player, other.player));
    },
    kindOf(vertex) {
      const one = field[vertex];
      return one ? JSON.stringify([one.score, one.player.side, dueOf(one.player), largeClubOf(one)]) : 'bye';
    },
    leastCost(a, b) {
      const [one, other] = [field[a], field[b]];
      if (!one || !other) return 0n;
      return costOf(one, other, 0, largeClubOf(one) !== null && areClubMates(one.player, other.player));
    },
  };
}
