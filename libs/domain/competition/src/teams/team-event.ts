// A team event is two competitions: the teams', which is paired, and the players' own, which is only ranked.
import { groupBy, sumOf } from '@sandtable/battle';
import { formatOf } from '../formats/formats';
import type { Competition, Entrant, Game } from '../model/competition';
import { byeFor, gameBetween, isOpen } from '../model/games';
import { settingsSchema, type Settings } from '../model/settings';
import { History } from '../pairing/history';
import type { Board } from './board-choice';
import {
  boardsOf,
  countedScore,
  matchNumberOf,
  matchResult,
  placeOfBoard,
  type Match,
  type TeamSettings,
} from './matches';
import { scoringSchema } from '../model/scoring';
import { scoringOf } from '../model/scoring-rules';
import { splitTieBreaks } from '../scoring/measuring';
import { teamTieBreaks, withPlayersFigures } from './team-figures';
import { usualPoints } from '../scoring/game-points';

export interface Team {
  id: string;
  name: string;
  /** Entrants, in the order of their boards. Those past the team's size are reserves. */
  members: string[];
  captain: string | null;
  division: number;
  dropped: boolean;
  tieRank: number | null;
}

export interface TeamEvent {
  /** The players, with the boards as their games. The rounds' seeds are teams. */
  people: Competition & { settings: TeamSettings };
  teams: readonly Team[];
  matches: readonly Match[];
}

/** The members who have not dropped. */
export function availableIn({ members }: Team, active: Set<string>): string[] {
  return members.filter((id) => active.has(id));
}

/** The first player stands in for a captain who has dropped, or was never named. */
export function captainOf(team: Team, active: Set<string>): string | null {
  const available = availableIn(team, active);
  return available.find((id) => id === team.captain) ?? available[0] ?? null;
}

function byMatchPoints({ teams: { win, draw, loss } }: TeamSettings): Partial<Settings> {
  return {
    points: { win, draw, loss, bye: win, forfeit: Math.min(loss, 0), missed: 0 },
  };
}

/** A match's victory points are its score. House rule: a walkover wins every board, and a bye is the team's average. */
function byTotalScore(settings: TeamSettings): Partial<Settings> {
  const { size, matchScore } = settings.teams;
  const board = matchScore === 'boardsWon' ? 1 : usualPoints(settings).forfeitWin;
  const walkover = countedScore(settings.teams, size * board);
  const scoring = scoringSchema.parse({ bonuses: [{ score: 'victoryPoints' }], averageByes: true });
  return {
    points: { win: 0, draw: 0, loss: 0, bye: walkover, forfeit: 0, missed: 0 },
    scoring: { ...scoring, forfeitWin: walkover },
  };
}

/** Whatever is not named here is for games between players, and does not apply to matches. */
function teamSettingsOf(settings: TeamSettings): Settings {
  const { format, rounds, topCut, thirdPlace, secondFinal, legs, unplayedRounds, seeding } = settings;
  const { clubMatesApart, daysPerRound, promoted } = settings;
  const ranked: Settings = {
    ...settingsSchema.parse({}),
    ...{ format, rounds, topCut, thirdPlace, secondFinal, legs, unplayedRounds, seeding },
    ...{ clubMatesApart, daysPerRound, promoted },
    ...(settings.teams.rankBy === 'totalScore' ? byTotalScore(settings) : byMatchPoints(settings)),
  };
  const { own, scores } = splitTieBreaks(teamTieBreaks(settings.teams));
  return { ...ranked, tieBreaks: own, scoring: { ...scoringOf(ranked), tieBreaks: scores } };
}

function asEntrant(team: Team, lineup: Entrant[]): Entrant {
  const { id, name, division, tieRank, dropped } = team;
  const ratings = lineup.flatMap(({ rating }) => rating ?? []);
  const [club = null, ...otherClubs] = new Set(lineup.map((each) => each.club));
  return {
    id,
    name,
    division,
    tieRank,
    club: otherClubs.length === 0 ? club : null,
    side: null,
    rating: ratings.length > 0 ? sumOf(ratings, (rating) => rating) / ratings.length : null,
    active: !dropped && lineup.length > 0,
  };
}

/** Teams as entrants and matches as games, for the formats to pair and rank. `players` have their scorecards. */
export function teamCompetition(event: TeamEvent, players = individualCompetition(event)): Competition {
  const { people, teams, matches } = event;
  const { settings, seed } = people;
  const rules = settings.teams;
  const active = new Map(people.entrants.filter((each) => each.active).map((each) => [each.id, each]));
  const byRound = groupBy(matches, ({ round }) => round);
  return {
    settings: teamSettingsOf(settings),
    seed,
    entrants: withPlayersFigures(
      event,
      players,
      teams.map((team) =>
        asEntrant(team, team.members.flatMap((id) => active.get(id) ?? []).slice(0, rules.size)),
      ),
    ),
    rounds: people.rounds.map((round) => {
      const byMatch = groupBy(round.games, (game) => matchNumberOf(rules, game));
      const games = (byRound.get(round.number) ?? []).map((match): Game => {
        const { number, first, second, table } = match;
        const result = matchResult(rules, match, boardsOf(settings, match, byMatch.get(number) ?? []));
        return { number, first, second, table, result };
      });
      return { ...round, games: games.sort((a, b) => a.number - b.number) };
    }),
  };
}

/** One table of all the players by their own games, with no bracket or divisions. A cut does not count. */
export function individualCompetition({ people, teams }: TeamEvent): Competition {
  const { settings, entrants, rounds } = people;
  const gone = new Set(teams.flatMap(({ dropped, members }) => (dropped ? members : [])));
  return {
    ...people,
    settings: {
      ...settings,
      format: formatOf(settings.format).scoresByes ? 'swiss' : 'roundRobin',
      topCut: null,
    },
    entrants: entrants.map((each) => ({ ...each, active: each.active && !gone.has(each.id) })),
    rounds: rounds.filter(({ stage }) => stage === 'main').map((round) => ({ ...round, seeds: [] })),
  };
}

/** Makes the games of a match's boards, at neighbouring tables. A player has their team's side unless they bring the other. */
export function boardGames(event: TeamEvent): (match: Match, boards: Board[], from?: number) => Game[] {
  const rules = event.people.settings.teams;
  const { entrants } = individualCompetition(event);
  const history = new History({ ...event.people, rounds: [] });
  const active = new Set(entrants.filter((each) => each.active).map(({ id }) => id));
  return (match, boards, from = 1) =>
    boards.flatMap(({ first, second }, at) => {
      const number = placeOfBoard(rules, match.number, from + at);
      if (first === null || second === null) {
        const alone = first ?? second;
        return alone === null ? [] : [byeFor(alone, number)];
      }
      const isTurned = history.of(first).brings < history.of(second).brings;
      const game = gameBetween(isTurned ? [second, first] : [first, second], number, active);
      const table = match.table !== null && isOpen(game) ? placeOfBoard(rules, match.table, from + at) : null;
      return [{ ...game, table }];
    });
}
