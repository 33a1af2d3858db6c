import { captainOf, GAME_SIDES } from '@sandtable/competition';
import { conflict, forbidden } from '@sandtable/server-platform';
import type { Done } from './change';
import type { EntrantRecord, LoadedCompetition } from './loaded-competition';
import type { MatchRow, TeamRow } from './teams.entities';

export function teamOf({ teams }: LoadedCompetition, entrantId: string | undefined): TeamRow | undefined {
  return teams.find(({ members }) => members.includes(entrantId ?? ''));
}

export function captainIn(competition: LoadedCompetition, team: TeamRow): string | null {
  return captainOf(team, new Set(team.members.filter((id) => !competition.entrant(id).dropped)));
}

export function isCaptain(
  competition: LoadedCompetition,
  team: TeamRow,
  me: EntrantRecord | undefined,
): boolean {
  return captainIn(competition, team) === me?.id;
}

/** The side that an entrant plays for in a match, or whose team they are in. */
export function sideInMatch(
  competition: LoadedCompetition,
  match: MatchRow,
  me: EntrantRecord | undefined,
): 'first' | 'second' | undefined {
  if (!me) return undefined;
  return (
    GAME_SIDES.find((side) => match.lineups?.[side].includes(me.id)) ??
    GAME_SIDES.find((side) => competition.team(match[side])?.members.includes(me.id))
  );
}

/** Why an entrant cannot form, join or leave a team by themselves. */
export function obstacleToFormingTeams(
  { record, rounds }: LoadedCompetition,
  me: EntrantRecord | undefined,
): Done {
  if (!me || me.dropped) return forbidden('not-an-entrant', 'Enter the competition first.');
  return record.status === 'open' && rounds.length === 0
    ? undefined
    : conflict('teams-closed', 'The teams are fixed now. Ask an organiser.');
}

export function teamsOpenTo(competition: LoadedCompetition, me: EntrantRecord | undefined): TeamRow[] {
  if (obstacleToFormingTeams(competition, me) ?? teamOf(competition, me?.id)) return [];
  return competition.teams.filter(({ members }) => members.length < (competition.teamRules?.size ?? 0));
}

/** An entrant who is removed leaves their team. */
export function tidyTeams({ teams, entrants }: LoadedCompetition): void {
  if (teams.length === 0) return;
  const entered = new Set(entrants.map(({ id }) => id));
  for (const team of teams) {
    if (!team.members.every((id) => entered.has(id)))
      team.members = team.members.filter((id) => entered.has(id));
    if (!team.members.includes(team.captain ?? '')) team.captain = null;
  }
}
