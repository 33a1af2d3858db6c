// What a competition wants of a player before they have a game.
import { boardChoice, GAME_SIDES, isHandedIn, obstacleToHandingIn } from '@sandtable/competition';
import type { EntityManager } from 'typeorm';
import { listStateOf } from '../model/list-secrecy';
import type { CompetitionRecord, EntrantRecord, LoadedCompetition } from '../model/loaded-competition';
import { includesGuest, IS_ENTRANT } from '../model/pairs';
import { isCaptain } from '../model/teams';
import type { CompetitionCache } from '../store/competition-cache';
import type { MyGames } from './records.shapes';

type Prompt = Omit<MyGames['prompts'][number], 'competition'>;

const MOST_COMPETITIONS = 20;

/** Those that may have a prompt. The others need not be loaded. */
const LIKELY = `SELECT competition.id FROM competition JOIN entrant ON competition_id = competition.id JOIN player ON ${IS_ENTRANT}
  WHERE guest_id = $1 AND NOT dropped AND status IN ('open', 'running') AND (
    arrangements->'lists'->>'ask' = 'factions' AND army->>'faction' IS NULL
    OR arrangements->'lists'->>'ask' = 'lists' AND army->>'form' IS NULL
    OR army->>'status' = 'returned'
    OR EXISTS (SELECT FROM team_match WHERE competition_id = competition.id AND choices IS NOT NULL))
  ORDER BY competition.created_at DESC LIMIT ${MOST_COMPETITIONS}`;

function listPrompts(record: CompetitionRecord, { army }: EntrantRecord): Prompt[] {
  const { rules, progress } = listStateOf(record);
  if (rules.ask === 'nothing') return [];
  if (army?.status === 'returned') return [{ kind: 'listReturned', deadline: null }];
  if (isHandedIn(rules, army) || obstacleToHandingIn(rules, progress, army)) return [];
  return [{ kind: rules.ask === 'lists' ? 'listDue' : 'factionDue', deadline: rules.deadline }];
}

function captainPrompts(competition: LoadedCompetition, me: EntrantRecord): Prompt[] {
  const waiting = competition.matches.find((match) => {
    const step = match.lineups && match.choices && boardChoice(match.lineups, match.choices).step;
    return GAME_SIDES.some((side) => {
      const team = competition.team(match[side]);
      return step && !step[side].chosenBy && team && isCaptain(competition, team, me);
    });
  });
  return waiting
    ? [{ kind: 'chooseBoards', deadline: competition.roundOf(waiting).deadline?.getTime() ?? null }]
    : [];
}

export async function promptsFor(
  manager: EntityManager,
  cache: CompetitionCache,
  guestId: string,
): Promise<(Prompt & { record: CompetitionRecord })[]> {
  const competitions: LoadedCompetition[] = [];
  for (const { id } of await manager.query<{ id: string }[]>(LIKELY, [guestId])) {
    const shared = await cache.current(id);
    if (shared) competitions.push(shared.competition);
  }
  return competitions.flatMap((competition) => {
    const { record, entrants } = competition;
    const me = entrants.find((entrant) => includesGuest(entrant, guestId));
    const prompts = me ? [...captainPrompts(competition, me), ...listPrompts(record, me)] : [];
    return prompts.map((prompt) => ({ ...prompt, record }));
  });
}
