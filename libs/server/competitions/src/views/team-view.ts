import {
  boardChoice,
  boardsOf,
  bySide,
  matchResult,
  matchScore,
  placeOfBoard,
  type GameSide,
  type Step,
  type TeamSettings,
} from '@sandtable/competition';
import { revisionOf } from '@sandtable/server-platform';
import type { GameRecord } from '../model/loaded-competition';
import { editableTeam } from '../model/revisions';
import { captainIn, isCaptain, sideInMatch } from '../model/teams';
import type { MatchRow, TeamRow } from '../model/teams.entities';
import type { ViewContext } from './competition-views';
import type { MatchView, TeamView } from './team.shapes';

function playerOf({ entrantView }: ViewContext, id: string): TeamView['members'][number] {
  const { name, active, faction, hasOpenList } = entrantView(id);
  return { id, name, active, faction, hasOpenList };
}

export function teamViewOf(context: ViewContext, team: TeamRow): TeamView {
  const { id, name, division, dropped, place } = team;
  return {
    id,
    name,
    division,
    dropped,
    place,
    members: team.members.map((member) => playerOf(context, member)),
    captain: captainIn(context.competition, team),
    revision: revisionOf(editableTeam(team)),
  };
}

/** Not even a captain is told their own choice, since organisers know every personal link. */
function stepViewOf({ competition, viewer }: ViewContext, match: MatchRow, step: Step): MatchView['step'] {
  const mine = sideInMatch(competition, match, viewer.me);
  const questions = bySide((side) => {
    const { options, count, chosenBy, defender, attackers } = step[side];
    const standsIn = viewer.isOrganiser && chosenBy !== 'captain' && (mine ?? side) === side;
    const leads = isCaptain(competition, competition.team(match[side]) as TeamRow, viewer.me);
    return {
      options,
      count,
      chosenBy,
      defender,
      attackers,
      canChoose: chosenBy !== 'rules' && (leads || standsIn),
    };
  });
  return { number: step.number, kind: step.kind, ...questions };
}

/** `games` are the match's own. */
export function matchViewOf(context: ViewContext, match: MatchRow, games: GameRecord[]): MatchView {
  const { competition, viewer } = context;
  const { id, round, number, table, lineups, choices } = match;
  const settings = competition.record.settings as TeamSettings;
  const played = boardsOf(settings, match, games);
  const choosing = lineups && choices && boardChoice(lineups, choices);
  const scores = matchScore(played);
  const teamOn = (side: GameSide): MatchView['second'] => {
    const team = competition.team(match[side]);
    if (!team) return null;
    const captain = captainIn(competition, team);
    return {
      id: team.id,
      name: team.name,
      captain: captain === null ? null : playerOf(context, captain),
      score: scores[side],
      lineup: (lineups?.[side] ?? []).map((player) => playerOf(context, player)),
    };
  };
  return {
    id,
    round,
    number,
    roundName: competition.roundOf(match).name,
    tables: table
      ? Array.from({ length: settings.teams.size }, (_, at) => placeOfBoard(settings.teams, table, at + 1))
      : [],
    first: teamOn('first') as MatchView['first'],
    second: teamOn('second'),
    result: matchResult(settings.teams, match, played),
    boards: choosing
      ? choosing.boards.map((board) => ({ ...board, game: null, firstScore: null, secondScore: null }))
      : played.map(({ first, second, game, score }) => ({
          first,
          second,
          game: game.id,
          firstScore: score?.first ?? null,
          secondScore: score?.second ?? null,
        })),
    step: choosing?.step ? stepViewOf(context, match, choosing.step) : null,
    mySide: sideInMatch(competition, match, viewer.me) ?? null,
  };
}

/** The viewer's match in the latest published round, and any earlier one that is still being paired. */
export function myMatchesOf(context: ViewContext): MatchView[] {
  const { competition, viewer } = context;
  return competition.matches
    .filter(({ round, choices }) => round === competition.record.currentRound || choices)
    .filter((match) => sideInMatch(competition, match, viewer.me))
    .map((match) => matchViewOf(context, match, competition.gamesIn(match)));
}
