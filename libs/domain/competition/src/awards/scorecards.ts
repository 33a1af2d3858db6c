// An entrant's marks, bonuses, penalties and votes, and the totals that they make.
import { groupBy, sumOf } from '@sandtable/battle';
import * as z from 'zod';
import type { Competition, Entrant } from '../model/competition';
import { isPlayed, mainRounds, playersOf } from '../model/games';
import type { EventScore } from '../model/scoring';
import { isSecret, isVoted, scoringOf } from '../model/scoring-rules';
import { averageOf } from '../scoring/arithmetic';

export const MOST_ADJUSTMENTS = 20;

export const adjustmentSchema = z
  .object({
    points: z
      .number()
      .min(-1000)
      .max(1000)
      .multipleOf(0.01)
      .refine((points) => points !== 0, 'Give a bonus above 0, or a penalty below')
      .describe('Below 0 for a penalty.'),
    reason: z.string().trim().min(1).max(200).describe('Why. Organisers and the player see it.'),
    inStandings: z
      .boolean()
      .default(true)
      .describe(
        "Whether it changes the standings' points. Otherwise it counts only where `adjustments` is measured.",
      ),
    forTeam: z
      .boolean()
      .default(false)
      .describe("Whether it changes the points of the player's team, in place of anything of the player's."),
  })
  .meta({ id: 'Adjustment', description: 'A bonus or a penalty.' });

export type Adjustment = z.infer<typeof adjustmentSchema> & { id: string };

/** A mark for one round's opponent, or favourites in order of choice. */
export interface Vote {
  score: string;
  round: number | null;
  mark: number | null;
  to: string[];
}

export interface Scorecard {
  /** Typed by an organiser. For a score that is voted on, it is added to the votes. */
  marks: { score: string; value: number }[];
  adjustments: Adjustment[];
  /** Those that this entrant has given. */
  votes: Vote[];
}

export const BLANK_SCORECARD: Scorecard = { marks: [], adjustments: [], votes: [] };

export type Scorecards = ReadonlyMap<string, Scorecard>;

export interface Meeting {
  round: number;
  /** Null for a bye or a forfeit. */
  opponent: string | null;
}

/** Each entrant's rounds of the main stage. */
export function meetingsOf(competition: Competition, lastRound = Infinity): Map<string, Meeting[]> {
  const seats = mainRounds(competition)
    .filter(({ number }) => number <= lastRound)
    .flatMap(({ number: round, games }) =>
      games.flatMap((game) => {
        const players = playersOf(game);
        const isMet = !game.result || isPlayed(game.result.outcome);
        return players.map((id, at) => ({ id, round, opponent: (isMet && players[1 - at]) || null }));
      }),
    );
  return groupBy(seats, ({ id }) => id);
}

export function opponentsIn(meetings: Meeting[] = []): string[] {
  return [...new Set(meetings.flatMap(({ opponent }) => opponent ?? []))];
}

/** What each entrant has been given. A vote for a game that has since been taken back or forfeited is void. */
function votesFor(
  score: EventScore,
  cards: Scorecards,
  met: Map<string, Meeting[]>,
): Map<string, { worth: number }[]> {
  const counts = (voter: string, to: string, round: number | null): boolean =>
    score.kind === 'favouriteEntrant' ||
    (met.get(voter) ?? []).some((each) => each.opponent === to && (round ?? each.round) === each.round);
  const given = [...cards].flatMap(([voter, { votes }]) =>
    votes
      .filter((vote) => vote.score === score.key)
      .flatMap(({ to, round, mark }) =>
        to.flatMap((id, choice) =>
          counts(voter, id, round) ? [{ id, worth: mark ?? score.choices[choice] ?? 0 }] : [],
        ),
      ),
  );
  return groupBy(given, ({ id }) => id);
}

function totalsOf(
  score: EventScore,
  cards: Scorecards,
  met: Map<string, Meeting[]>,
): (entrant: string) => number {
  const received = isVoted(score) ? votesFor(score, cards, met) : undefined;
  return (entrant) => {
    const typed = cards.get(entrant)?.marks.find((mark) => mark.score === score.key)?.value ?? 0;
    const worths = (received?.get(entrant) ?? []).map(({ worth }) => worth);
    const meetings = met.get(entrant) ?? [];
    // The total of a player who has had one opponent would tell everybody what that opponent gave.
    if (score.kind !== 'favouriteEntrant' && opponentsIn(meetings).length < 2) return typed;
    // House rule: a bye, or a mark that was never given, counts as the player's average mark.
    return (
      typed +
      (score.kind === 'opponentMark' ? averageOf(worths) * meetings.length : sumOf(worths, (worth) => worth))
    );
  };
}

/**
 * Gives the entrants their totals. Until `isShown`, secret scores are left out, so that no standing, tie-break or
 * pairing can rest on them. Rounds after `lastVotedRound` leave the totals of votes as they were.
 */
export function withScorecards(
  competition: Competition,
  cards: Scorecards,
  isShown: boolean,
  lastVotedRound = Infinity,
): Competition {
  const scores = scoringOf(competition.settings).eventScores.filter((score) => isShown || !isSecret(score));
  if (scores.length === 0 && cards.size === 0) return competition;
  const met = scores.some(isVoted) ? meetingsOf(competition, lastVotedRound) : new Map<string, Meeting[]>();
  const totals = scores.map((score) => ({ score: score.key, of: totalsOf(score, cards, met) }));
  const scored = (entrant: Entrant): Entrant => {
    const { adjustments } = cards.get(entrant.id) ?? BLANK_SCORECARD;
    const sum = (counts: (each: Adjustment) => boolean): number =>
      sumOf(adjustments.filter(counts), ({ points }) => points);
    return {
      ...entrant,
      adjustments: {
        inStandings: sum((each) => !each.forTeam && each.inStandings),
        other: sum((each) => !each.forTeam && !each.inStandings),
        forTeam: sum((each) => each.forTeam),
      },
      eventScores: totals.map(({ score, of }) => ({ score, value: of(entrant.id) })),
    };
  };
  return { ...competition, entrants: competition.entrants.map(scored) };
}
