import { formatOf } from '../formats/formats';
import type { Competition, Round } from '../model/competition';
import type { Refused, Verdict } from '../model/verdict';
import { isKnockoutRound, knockoutRounds } from '../model/games';
import { bracketOf, currentBracket, isDecided } from '../pairing/bracket';
import { shapeOf } from '../pairing/bracket-layout';
import { History } from '../pairing/history';
import { unfinished } from '../pairing/next-round';
import { roundsToCome } from '../pairing/round-robin';
import { withTables } from '../pairing/table-plan';

/** Why `pairNextRound` would refuse, found without pairing a Swiss. */
export function obstacleToPairing(competition: Competition): Refused | undefined {
  const next = formatOf(competition.settings.format).nextRound(competition);
  return next.ok ? undefined : next;
}

/** A draft of the next round. The same competition always gives the same draft. */
export function pairNextRound(competition: Competition): Verdict<Round> {
  const format = formatOf(competition.settings.format);
  const next = format.nextRound(competition);
  if (!next.ok) return next;
  const history = new History(competition);
  const round = next.value(history);
  return {
    ok: true,
    value: format.hasDeadlines ? round : { ...round, games: withTables(round.games, history) },
  };
}

/** The rounds that are not yet published, where they are known beforehand. They have no tables. */
export function fixtures(competition: Competition): Round[] {
  const format = formatOf(competition.settings.format);
  return format.hasFixtures ? [...roundsToCome(competition, format)] : [];
}

/** How many rounds there will be in all, as things stand. A ladder goes on until it is closed. */
export function plannedRounds(competition: Competition): number | null {
  return formatOf(competition.settings.format).plannedRounds(competition);
}

export function isFinished(competition: Competition): boolean {
  const { settings, rounds } = competition;
  const format = formatOf(settings.format);
  if (rounds.length === 0 || unfinished(competition)) return false;
  if (knockoutRounds(competition, format).length > 0) return isDecided(currentBracket(competition, format));
  return rounds.length === plannedRounds(competition);
}

export function roundName(competition: Competition, { number, stage, seeds }: Omit<Round, 'games'>): string {
  const format = formatOf(competition.settings.format);
  if (format.hasChallenges) return `Challenge ${number}`;
  if (!isKnockoutRound({ stage }, format)) return `Round ${number}`;
  const rounds =
    seeds.length > 0
      ? bracketOf(seeds, number, shapeOf(competition.settings, format))
      : currentBracket(competition, format);
  return rounds.find(({ round }) => round === number)?.name ?? `Round ${number}`;
}
