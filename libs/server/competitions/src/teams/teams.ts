import { randomUUID } from 'node:crypto';
import { mostOf } from '@sandtable/battle';
import { nameKey } from '@sandtable/competition';
import { conflict, forbidden, malformedField, notFound } from '@sandtable/server-platform';
import { COMPETITION_LIMITS } from '../limits';
import { ifFinished, onTeam, type Change, type Done } from '../model/change';
import type { LoadedCompetition } from '../model/loaded-competition';
import { ifBracketIsDrawn } from '../model/obstacles';
import { isCaptain, obstacleToFormingTeams, teamOf } from '../model/teams';
import type { TeamRow } from '../model/teams.entities';
import type { Viewer } from '../model/viewer';
import { handOverAdjustments } from './team-adjustments';
import type { TeamChange } from './teams.shapes';

const NO_TEAMS = conflict('no-teams', 'This competition is for single players. Give it a team size first.');

function ifUnfit(
  competition: LoadedCompetition,
  team: TeamRow,
  wanted: Required<Pick<TeamChange, 'name' | 'members'>>,
): Done {
  const { name, members } = wanted;
  const others = competition.teams.filter((each) => each !== team);
  if (others.some((each) => nameKey(each.name) === nameKey(name)))
    return conflict('name-taken', `There is a team called ${name} already.`);
  if (new Set(members).size < members.length) throw malformedField('members', 'Name each player once');
  for (const id of members) {
    const entrant = competition.entrants.find((each) => each.id === id);
    const other = others.find((each) => each.members.includes(id));
    if (!entrant) return notFound('entrant');
    if (other)
      return conflict('in-a-team', `${entrant.name} is in ${other.name}. Take them out of it first.`);
  }
  return undefined;
}

function apply(competition: LoadedCompetition, team: TeamRow, change: TeamChange): Done {
  const { name = team.name, members = team.members, division = team.division, captain } = change;
  const obstacle =
    ifFinished(competition) ??
    ifUnfit(competition, team, { name, members }) ??
    handOverAdjustments(competition, team, members);
  if (obstacle) return obstacle;
  if (captain && !members.includes(captain))
    return conflict('not-a-member', 'The captain must be one of the team.');
  if (division !== team.division) {
    const published = competition.matches.filter(({ lineups }) => lineups);
    if (published.some(({ first, second }) => first === team.id || second === team.id))
      return conflict('under-way', 'Its division cannot be changed once it has been paired.');
    competition.outdateDraft();
  }
  Object.assign(team, { name, members, division, captain: captain ?? team.captain });
  return undefined;
}

/** An entrant who forms a team is its captain and its only member, until others join. */
export function createTeam(change: TeamChange): Change {
  return (competition, _manager, { isOrganiser, me }) => {
    const { teams, record } = competition;
    if (!competition.teamRules) return NO_TEAMS;
    if (change.name === undefined) throw malformedField('name', 'Give the team a name');
    if (!isOrganiser && (change.members ?? change.captain ?? change.division) !== undefined)
      return forbidden('not-an-organiser', 'Give only a name. The others join the team themselves.');
    const obstacle = isOrganiser ? ifBracketIsDrawn(competition) : obstacleToFormingTeams(competition, me);
    if (obstacle) return obstacle;
    if (teams.length >= COMPETITION_LIMITS.teams)
      return conflict('too-many-teams', `The limit is ${COMPETITION_LIMITS.teams} teams.`);
    const founder = isOrganiser ? undefined : me?.id;
    const team: TeamRow = {
      id: randomUUID(),
      competitionId: record.id,
      position: mostOf(teams, ({ position }) => position) + 1,
      name: change.name,
      members: founder ? [founder] : [],
      captain: founder ?? null,
      // A newcomer starts in the lowest division.
      division:
        change.division ??
        Math.max(
          1,
          mostOf(teams, ({ division }) => division),
        ),
      dropped: false,
      tieRank: null,
      place: null,
    };
    teams.push(team);
    return apply(competition, team, change) ?? competition.note('team-formed', `Formed ${team.name}.`);
  };
}

/** A captain can always order the team and hand it over. Its name and members are theirs only during sign-up. */
function ifBeyondCaptain(
  competition: LoadedCompetition,
  team: TeamRow,
  change: TeamChange,
  { me }: Viewer,
): Done {
  const { name = team.name, members = team.members, division = team.division } = change;
  if (!isCaptain(competition, team, me))
    return forbidden('not-the-captain', 'Only its captain or an organiser can change a team.');
  if (division !== team.division || members.some((id) => !team.members.includes(id)))
    return forbidden(
      'not-an-organiser',
      'Only an organiser can add a player to a team, or change its division.',
    );
  return name !== team.name || members.length < team.members.length
    ? obstacleToFormingTeams(competition, me)
    : undefined;
}

export function changeTeam(id: string, change: TeamChange): Change {
  return onTeam(
    id,
    (competition, team, viewer) =>
      (viewer.isOrganiser ? undefined : ifBeyondCaptain(competition, team, change, viewer)) ??
      apply(competition, team, change) ??
      competition.note('team-changed', `Changed ${team.name}.`),
  );
}

function remove(competition: LoadedCompetition, team: TeamRow): Done {
  competition.teams = competition.teams.filter((each) => each !== team);
  return competition.note('team-removed', `Removed ${team.name}.`);
}

/** With no team, the entrant leaves their own. The last to leave takes it with them. */
export function joinTeam(id: string | undefined): Change {
  return (competition, _manager, { me }) => {
    const rules = competition.teamRules;
    const obstacle = rules ? obstacleToFormingTeams(competition, me) : NO_TEAMS;
    if (obstacle || !me || !rules) return obstacle;
    const [own, team] = [teamOf(competition, me.id), competition.teams.find((each) => each.id === id)];
    if (id !== undefined && !team) return notFound('team');
    if (own === team) return undefined;
    if (team && team.members.length >= rules.size) return conflict('full', `${team.name} is full.`);
    if (own) {
      const staying = own.members.filter((each) => each !== me.id);
      const refusal = handOverAdjustments(competition, own, staying);
      if (refusal) return refusal;
      own.members = staying;
      competition.note('team-left', `Took ${competition.mention(me.id)} out of ${own.name}.`);
      if (own.members.length === 0) remove(competition, own);
    }
    if (!team) return undefined;
    team.members = [...team.members, me.id];
    return competition.note('team-joined', `Put ${competition.mention(me.id)} in ${team.name}.`);
  };
}

/** A match that the team has in hand still needs its results. */
export function setTeamDropped(id: string, dropped: boolean): Change {
  return onTeam(id, (competition, team) => {
    const obstacle = ifFinished(competition);
    if (obstacle || team.dropped === dropped) return obstacle;
    if (dropped && competition.rounds.length === 0) return remove(competition, team);
    team.dropped = dropped;
    competition.outdateDraft();
    return dropped
      ? competition.note('team-dropped', `Dropped ${team.name}.`)
      : competition.note('team-returned', `Brought back ${team.name}.`);
  });
}
