import {
  boardChoice,
  boardGames,
  boardsOf,
  bySide,
  choose,
  finishedByLot,
  GAME_SIDES,
  type Board,
  type Choice,
  type TeamEvent,
} from '@sandtable/competition';
import { conflict, forbidden, notFound } from '@sandtable/server-platform';
import { conflictOf, ifFinished, onMatch, type Change, type Done } from '../model/change';
import { isInBattle } from '../model/game-sides';
import { addGames, removeGames } from '../model/games';
import type { LoadedCompetition } from '../model/loaded-competition';
import { newLot } from '../model/pairings';
import { isCaptain, sideInMatch } from '../model/teams';
import type { MatchRow, TeamRow } from '../model/teams.entities';
import type { BoardChoiceRequest, Substitution } from './teams.shapes';

const NOT_CHOOSING = conflict('settled', 'The boards of this match are not being chosen.');

function matchInWords(competition: LoadedCompetition, match: MatchRow): string {
  const [first, second] = GAME_SIDES.map((side) => competition.team(match[side])?.name);
  return `${first} against ${second} in ${competition.roundOf(match).name}`;
}

function seat(competition: LoadedCompetition, match: MatchRow, boards: Board[], from?: number): void {
  match.choices = null;
  addGames(competition, match.round, boardGames(competition.teamEvent as TeamEvent)(match, boards, from));
}

/** The audit trail says that a choice was made, and never what it was. */
export function chooseBoards({ match: id, ...choice }: BoardChoiceRequest): Change {
  return onMatch(id, (competition, match, { me, isOrganiser }) => {
    const team = competition.team(match[choice.side]);
    if (!team) return notFound('team');
    const by = isCaptain(competition, team, me) ? 'captain' : 'organiser';
    if (by === 'organiser' && !isOrganiser)
      return forbidden('not-the-captain', `Only the captain of ${team.name} can choose for it.`);
    if (by === 'organiser' && (sideInMatch(competition, match, me) ?? choice.side) !== choice.side)
      return forbidden(
        'opponent',
        'You cannot choose for your opponents. Finish by lot, or ask another organiser.',
      );
    if (!match.lineups || !match.choices) return NOT_CHOOSING;
    const chosen = choose(match.lineups, match.choices, { ...choice, by });
    if (!chosen.ok) return conflictOf(chosen);
    match.choices = chosen.value;
    if (by === 'organiser')
      competition.note(
        'boards-chosen-for',
        `Made a choice for ${team.name} in ${competition.roundOf(match).name}.`,
      );
    const { step, boards } = boardChoice(match.lineups, match.choices);
    if (step) return undefined;
    seat(competition, match, boards);
    competition.notices.push({ event: 'boardsPaired', matchId: match.id });
    return competition.note('boards-paired', `Paired the boards of ${matchInWords(competition, match)}.`);
  });
}

function draw(competition: LoadedCompetition, match: MatchRow): Done {
  if (!match.lineups || !match.choices) return NOT_CHOOSING;
  seat(competition, match, finishedByLot(match.lineups, match.choices, newLot()));
  competition.notices.push({ event: 'boardsPaired', matchId: match.id });
  return competition.note(
    'boards-drawn',
    `Finished the boards of ${matchInWords(competition, match)} by lot.`,
  );
}

export function drawBoards(id: string): Change {
  return onMatch(id, draw);
}

/** Draws the boards that an overdue round still lacks. A team that was waiting for the other counts as ready to play. */
export function drawOverdueBoards(
  competition: LoadedCompetition,
  isOverdue: (round: number) => boolean,
): undefined {
  for (const match of competition.matches) {
    const { lineups, choices } = match;
    if (!lineups || !choices || !isOverdue(match.round)) continue;
    const { step } = boardChoice(lineups, choices);
    const waiting = GAME_SIDES.flatMap((side) => (step?.[side].chosenBy ? lineups[side] : []));
    draw(competition, match);
    for (const game of competition.gamesIn(match))
      game.ready = GAME_SIDES.filter((side) => waiting.includes(game[side] ?? ''));
  }
}

function ifCannotStandIn(competition: LoadedCompetition, match: MatchRow, team: TeamRow, id: string): Done {
  if (!team.members.includes(id) || competition.entrant(id).dropped)
    return conflict('not-a-member', `The substitute must be in ${team.name}, and not have dropped.`);
  const isBusy = competition.matches.some(
    ({ round, lineups }) => round === match.round && GAME_SIDES.some((side) => lineups?.[side].includes(id)),
  );
  return isBusy
    ? conflict('paired', `${competition.entrant(id).name} is playing in this round already.`)
    : undefined;
}

/** A reserve takes a player's place in a published match, with their opponent and their table. */
export function substitute({ match: id, player, substitute: reserve }: Substitution): Change {
  return onMatch(id, (competition, match) => {
    const { lineups, choices } = match;
    const side = GAME_SIDES.find((each) => lineups?.[each].includes(player));
    const team = side && competition.team(match[side]);
    if (!lineups || !team || match.second === null) return notFound('player in this match');
    const obstacle = ifFinished(competition) ?? ifCannotStandIn(competition, match, team, reserve);
    if (obstacle) return obstacle;
    const { settings } = (competition.teamEvent as TeamEvent).people;
    const board = boardsOf(settings, match, competition.gamesIn(match)).find((each) => each[side] === player);
    const game = board?.game;
    // A forfeit may have decided the match, and with it a later round.
    if (game?.result && (game.source !== 'drop' || competition.rounds.length > match.round))
      return conflict('settled', 'Their game has a result. Clear it first.');
    if (game && (game.claim || isInBattle(game))) return conflict('under-way', 'Their game has begun.');

    const swap = <Id extends string | null>(each: Id): Id | string => (each === player ? reserve : each);
    const swapIn = (choice?: Choice): Choice | undefined =>
      choice && { ...choice, players: choice.players.map(swap) };
    match.lineups = bySide((each) => lineups[each].map(swap));
    match.choices = choices && choices.map((step) => bySide((each) => swapIn(step[each])));
    if (board && game) {
      removeGames(competition, [game]);
      seat(
        competition,
        match,
        [bySide((each) => swap(board[each]))],
        ((game.number - 1) % settings.teams.size) + 1,
      );
      const fresh = competition.games.at(-1);
      if (fresh) fresh.table = game.table ?? fresh.table;
    }
    return competition.note(
      'player-replaced',
      `Put ${competition.mention(reserve)} in for ${competition.mention(player)} in ${matchInWords(competition, match)}.`,
    );
  });
}
