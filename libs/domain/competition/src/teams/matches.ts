import { sumOf } from '@sandtable/battle';
import type { Game, GameSide, Outcome, Result } from '../model/competition';
import { forfeitBy, isPlayed, turnedRound } from '../model/games';
import { inRound } from '../model/scoring-rules';
import type { Settings } from '../model/settings';
import { gamePoints } from '../scoring/game-points';
import { rounded } from '../scoring/arithmetic';
import { bySide, type Board, type BySide, type Choices } from './board-choice';
import type { TeamRules } from '../model/team-rules';

export type TeamSettings = Settings & { teams: TeamRules };

/** A game between two teams. It has a `result` of its own only if it was forfeited from the start. */
export interface Match extends Game {
  round: number;
  /** Who plays for each team, in order. Null until the round is published. */
  lineups: BySide<string[]> | null;
  /** Not null while the captains are choosing. */
  choices: Choices | null;
}

export interface PlayedBoard<Played extends Game = Game> extends Board {
  game: Played;
  /** With the first team's player first. A board that a short team leaves empty is forfeited. */
  result: Result | null;
  score: BySide<number> | null;
}

/** Each match has a run of game numbers, and a run of tables, as long as a team. Both count from 1. */
export function placeOfBoard({ size }: TeamRules, match: number, board: number): number {
  return (match - 1) * size + board;
}

export function matchNumberOf({ size }: TeamRules, game: Pick<Game, 'number'>): number {
  return Math.ceil(game.number / size);
}

function hasWon({ outcome }: Result): boolean {
  return outcome === 'firstWon' || outcome === 'secondForfeited';
}

function scoreOf(settings: TeamSettings, result: Result): BySide<number> {
  const share = (own: Result): number => (own.outcome === 'draw' ? 0.5 : Number(hasWon(own)));
  const [first, second] =
    settings.teams.matchScore === 'boardsWon'
      ? [share(result), share(turnedRound(result))]
      : gamePoints(settings, result);
  return { first, second };
}

/** `games` are the match's own. A player may have either side of a game, whichever their team has. */
export function boardsOf<Played extends Game>(
  settings: TeamSettings,
  { lineups, round, second: opponents }: Match,
  games: readonly Played[],
): PlayedBoard<Played>[] {
  return games
    .toSorted((a, b) => a.number - b.number)
    .map((game) => {
      const isTurned = !lineups?.first.includes(game.first);
      const { first, second } = isTurned ? { first: game.second, second: game.first } : game;
      const isEmpty = game.second === null && opponents !== null;
      const own = isEmpty ? forfeitBy((side) => side === 'second') : game.result;
      const result = own && isTurned ? turnedRound(own) : own;
      return { first, second, game, result, score: result && scoreOf(inRound(settings, round), result) };
    });
}

/** The score so far. */
export function matchScore(boards: PlayedBoard[]): BySide<number> {
  return bySide((side) => rounded(sumOf(boards, ({ score }) => score?.[side] ?? 0)));
}

/** What a team's score in a match counts as. */
export function countedScore({ leastScore, mostScore }: TeamRules, score: number): number {
  return Math.min(Math.max(score, leastScore ?? -Infinity), mostScore ?? Infinity);
}

/** Null while boards are still to be chosen or played. Its victory points are the teams' scores, as they count. */
export function matchResult(rules: TeamRules, match: Match, boards: PlayedBoard[]): Result | null {
  if (match.result || match.second === null) return match.result;
  const results = boards.flatMap(({ result }) => result ?? []);
  if (!match.lineups || match.choices || results.length < boards.length) return null;
  const { first, second } = matchScore(boards);
  const stayedAway = (side: GameSide): boolean =>
    results.every((each) => !isPlayed(each.outcome) && !hasWon(side === 'first' ? each : turnedRound(each)));
  const lead = rounded(Math.abs(first - second));
  const played: Outcome =
    lead === 0 || lead < rules.margin ? 'draw' : first > second ? 'firstWon' : 'secondWon';
  return {
    outcome: stayedAway('first') || stayedAway('second') ? forfeitBy(stayedAway).outcome : played,
    firstVictoryPoints: stayedAway('first') ? first : countedScore(rules, first),
    secondVictoryPoints: stayedAway('second') ? second : countedScore(rules, second),
  };
}
