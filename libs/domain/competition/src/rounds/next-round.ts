import { counted } from '@sandtable/battle';
import { refused, type Competition, type Refused, type Round, type Verdict } from '../model/competition';
import { activeIds, isOpen, knockoutRounds, mainRounds, sittingOut } from '../model/games';
import type { BracketRound } from '../model/tables';
import { bracket, bracketOf, roundsFor } from './bracket';
import { History } from './history';
import { cutSeeds, knockoutGames } from './knockout';
import { divisionsOf, fixtures, isTooLarge, LARGEST_DIVISION, roundsToCome } from './round-robin';
import { seedsOf } from './starting-order';
import { swissGames } from './swiss';
import { withTables } from './table-plan';

const FINISHED = refused('finished', 'Every round has been paired.');
const TOO_FEW = refused('tooFewPlayers', 'A round needs at least two players who can meet.');

function unfinished({ rounds }: Competition): Refused | undefined {
  const round = rounds.find(({ games }) => games.some(isOpen));
  if (!round) return undefined;
  const games = counted(round.games.filter(isOpen).length, 'game');
  return refused('roundUnfinished', `Round ${round.number} still has ${games} with no result.`);
}

function isDecided(rounds: BracketRound[]): boolean {
  return Boolean(rounds.at(-1)?.matches[0]?.decidedBy);
}

function isSwissOver(competition: Competition): boolean {
  return (
    mainRounds(competition).length >= competition.settings.rounds || knockoutRounds(competition).length > 0
  );
}

function nextKnockoutRound(competition: Competition): Verdict<Round> {
  const number = competition.rounds.length + 1;
  const stage = competition.settings.format === 'knockout' ? 'main' : 'cut';
  const isFirst = knockoutRounds(competition).length === 0;
  const seeds = !isFirst ? [] : stage === 'cut' ? cutSeeds(competition) : seedsOf(competition);
  if (isFirst && seeds.length < 2) return stage === 'cut' ? FINISHED : TOO_FEW;
  const rounds = isFirst ? bracketOf(seeds, number, []) : bracket(competition);
  const next = rounds.find(({ round }) => round === number);
  if (!next || isDecided(rounds)) return FINISHED;
  return {
    ok: true,
    value: { number, stage, seeds, games: knockoutGames(competition, next, new History(competition)) },
  };
}

function nextRoundRobin(competition: Competition): Verdict<Round> {
  if (divisionsOf(competition).some(isTooLarge)) {
    return refused(
      'notAllowed',
      `At most ${LARGEST_DIVISION} players can all play all. Use divisions, or a Swiss.`,
    );
  }
  const { value } = roundsToCome(competition).next();
  return value ? { ok: true, value } : competition.rounds.length > 0 ? FINISHED : TOO_FEW;
}

/** The next round with no tables. A Swiss round is only promised, since its matching takes time. */
function nextRound(competition: Competition): Verdict<Round> | 'swiss' {
  const { format } = competition.settings;
  if (format === 'ladder')
    return refused('wrongFormat', 'A ladder has no rounds: its players challenge each other.');
  if (format === 'roundRobin' || format === 'league') return nextRoundRobin(competition);
  const waiting = unfinished(competition);
  if (waiting) return waiting;
  if (format === 'knockout' || isSwissOver(competition)) return nextKnockoutRound(competition);
  return activeIds(competition).size - sittingOut(competition).size < 2 ? TOO_FEW : 'swiss';
}

/** Why `pairNextRound` would refuse, found without pairing a Swiss. */
export function obstacleToPairing(competition: Competition): Refused | undefined {
  const next = nextRound(competition);
  return next === 'swiss' || next.ok ? undefined : next;
}

/** A draft of the next round. The same competition always gives the same draft. */
export function pairNextRound(competition: Competition): Verdict<Round> {
  const next = nextRound(competition);
  if (next !== 'swiss' && (!next.ok || competition.settings.format === 'league')) return next;
  const history = new History(competition);
  const round: Round =
    next === 'swiss'
      ? {
          number: competition.rounds.length + 1,
          stage: 'main',
          seeds: [],
          games: swissGames(competition, history),
        }
      : next.value;
  return { ok: true, value: { ...round, games: withTables(round.games, history) } };
}

/** How many rounds there will be in all, as things stand. A ladder goes on until it is closed. */
export function plannedRounds(competition: Competition): number | null {
  const { settings, rounds } = competition;
  if (settings.format === 'ladder') return null;
  if (settings.format === 'roundRobin' || settings.format === 'league')
    return rounds.length + fixtures(competition).length;
  const last = bracket(competition).at(-1);
  if (last || settings.format === 'knockout') return last?.round ?? 0;
  const cut = Math.min(settings.topCut ?? 0, activeIds(competition).size);
  return Math.max(settings.rounds, rounds.length) + (cut < 2 ? 0 : roundsFor(cut));
}

export function isFinished(competition: Competition): boolean {
  const { rounds } = competition;
  if (rounds.length === 0 || unfinished(competition)) return false;
  if (knockoutRounds(competition).length > 0) return isDecided(bracket(competition));
  return rounds.length === plannedRounds(competition);
}

export function roundName(competition: Competition, { number, stage, seeds }: Omit<Round, 'games'>): string {
  const { format } = competition.settings;
  if (format === 'ladder') return `Challenge ${number}`;
  if (stage === 'main' && format !== 'knockout') return `Round ${number}`;
  const rounds = seeds.length > 0 ? bracketOf(seeds, number, []) : bracket(competition);
  return rounds.find(({ round }) => round === number)?.name ?? `Round ${number}`;
}
