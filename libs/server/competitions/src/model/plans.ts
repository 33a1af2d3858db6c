import { conflict, malformedField } from '@sandtable/server-platform';
import { randomInt, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { SetupRequest } from '@sandtable/battle';
import { formatOf, NO_LISTS, scoringProblem, type Settings } from '@sandtable/competition';
import { endingChangedBy, endingOf } from './bracket-ending';
import type { Done } from './change';
import { LARGEST_SEED } from './common.shapes';
import { CompetitionScenarioRow, type CompetitionRow } from './competitions.entities';
import { newCompetitionKeys } from './keys';
import { LoadedCompetition, type CompetitionRecord } from './loaded-competition';
import type { Plan, RoundScenario, ScenarioChoice } from './plan.shapes';
import { settledMatchesOf, teamRulesOf, teamSizeChangedBy } from './team-plans';
import { doublesChangedBy } from './pairs';

/** A plan whose scenarios have been found and checked. */
export interface CheckedPlan extends Plan {
  scenarios: RoundScenario[];
}

type Planned = Pick<
  CompetitionRow,
  'name' | 'description' | 'venue' | 'startsAt' | 'visibility' | 'ruleset' | 'settings' | 'arrangements'
>;

function columnsOf(plan: CheckedPlan): Planned {
  const { name, description, venue, startsAt, visibility, ruleset, settings, ...arrangements } = plan;
  return {
    name,
    description,
    venue,
    visibility,
    ruleset,
    settings,
    arrangements,
    startsAt: startsAt === null ? null : new Date(startsAt),
  };
}

export function planOf(row: Planned): CheckedPlan {
  const { name, description, venue, startsAt, visibility, ruleset, settings } = row;
  const { playedByBots, weeksEnded, weekDeadlines, listsRevealed, ...arrangements } = row.arrangements;
  return {
    name,
    description,
    venue,
    visibility,
    ruleset,
    settings: { ...settings, ...endingOf(settings), teams: teamRulesOf(settings) },
    ...arrangements,
    missions: arrangements.missions ?? [],
    doubles: arrangements.doubles ?? false,
    correspondence: arrangements.correspondence ?? false,
    registration: arrangements.registration ?? 'members',
    entryOpensAt: arrangements.entryOpensAt ?? null,
    entryClosesAt: arrangements.entryClosesAt ?? null,
    lists: arrangements.lists ?? NO_LISTS,
    startsAt: startsAt?.getTime() ?? null,
  };
}

/** Those who may enter must be able to read it. A plan that makes it private ends an open entry. */
function completedEntry(plan: Plan, present?: Plan): Partial<Omit<Plan, 'scenarios'>> {
  const { entryOpensAt = present?.entryOpensAt ?? null, entryClosesAt = present?.entryClosesAt ?? null } =
    plan;
  const kept = plan.visibility === 'private' ? undefined : present?.registration;
  const registration = plan.registration ?? kept ?? 'members';
  const visibility = registration === 'anyone' ? 'public' : plan.visibility;
  return { registration, visibility, entryOpensAt, entryClosesAt };
}

/** Fills in the choices that a plan leaves out: from the present plan, or else as for a new competition. */
function completed(plan: CheckedPlan, present?: Plan): CheckedPlan {
  const teams = teamRulesOf(plan.settings, present?.settings);
  if (teams && formatOf(plan.settings.format).hasChallenges)
    throw malformedField(
      'settings.teams',
      'A ladder is for single players, since teams meet in rounds. Choose another format',
    );
  const doubles = plan.doubles ?? present?.doubles ?? false;
  if (doubles && teams) throw malformedField('doubles', 'Choose teams or doubles, not both');
  const scoring = plan.settings.scoring ?? present?.settings.scoring ?? null;
  const problem = teams && scoringProblem({ ...plan.settings, scoring, teams });
  if (problem) throw malformedField('settings.teams', problem);
  const unplayedRounds = plan.settings.unplayedRounds ?? present?.settings.unplayedRounds ?? 'fide';
  return {
    ...plan,
    ...completedEntry(plan, present),
    missions: plan.missions ?? present?.missions ?? [],
    lists: plan.lists ?? present?.lists ?? NO_LISTS,
    doubles,
    // A result says little about either of two players.
    rated: !doubles && (plan.rated ?? present?.rated ?? plan.visibility !== 'private'),
    timeZone: plan.timeZone ?? present?.timeZone ?? 'UTC',
    settings: {
      ...plan.settings,
      scoring,
      ...endingOf(plan.settings, present?.settings),
      teams,
      unplayedRounds,
    },
  };
}

/** A draft with nobody in it, not yet stored. */
export function newCompetition(clubId: string, plan: CheckedPlan): LoadedCompetition {
  const record: CompetitionRecord = {
    ...columnsOf(completed(plan)),
    id: randomUUID(),
    clubId,
    createdAt: new Date(),
    version: 0,
    seed: randomInt(LARGEST_SEED),
    status: 'draft',
    checkInOpen: false,
    ...newCompetitionKeys(),
    hasPlainKeys: false,
    clubName: '',
    ownGame: null,
    isSample: false,
    entrantCount: 0,
    currentRound: 0,
  };
  const competition = new LoadedCompetition(record, [], [], []);
  competition.note('competition-created', `Created "${plan.name}".`);
  return competition;
}

/** What the published rounds rest on, if the plan would change it. */
function foundationChangedBy(
  competition: LoadedCompetition,
  { ruleset, settings }: Plan,
): string | undefined {
  const { record, published } = competition;
  const differs = (name: keyof Settings): boolean => settings[name] !== record.settings[name];
  if (published.length === 0) return undefined;
  if (ruleset !== record.ruleset) return 'The game cannot be changed once a round is published.';
  if (differs('format')) return 'The format cannot be changed once a round is published.';
  if (published.some(({ stage }) => stage === 'cut') && (differs('topCut') || differs('rounds'))) {
    return 'The Swiss rounds and the size of the cut cannot be changed once the cut has begun.';
  }
  if (formatOf(settings.format).hasSetRounds && differs('rounds') && settings.rounds < published.length) {
    return `There cannot be fewer rounds than the ${published.length} already published.`;
  }
  return endingChangedBy(competition, settings);
}

export function replan(competition: LoadedCompetition, wanted: CheckedPlan): Done {
  const { record, draft } = competition;
  const present = planOf(record);
  const plan = completed(wanted, present);
  if (isDeepStrictEqual(plan, present)) return undefined;
  const problem =
    teamSizeChangedBy(competition, plan.settings) ??
    doublesChangedBy(competition, plan) ??
    foundationChangedBy(competition, plan);
  if (problem) return conflict('under-way', problem);
  const changesRules = !isDeepStrictEqual(plan.settings, present.settings);
  const { weekDeadlines, listsRevealed } = record.arrangements;
  const settled = settledMatchesOf(competition);
  Object.assign(record, columnsOf(plan));
  if (settledMatchesOf(competition) !== settled)
    return conflict(
      'under-way',
      'These rules would change who won a match that the bracket has gone on from.',
    );
  if (competition.format.hasWeeks) record.arrangements.weekDeadlines = weekDeadlines;
  if (listsRevealed) record.arrangements.listsRevealed = true;
  if (draft) {
    draft.outdated ||= changesRules;
    draft.scenario = scenarioFor(competition, draft.number);
  }
  return competition.note(
    'competition-changed',
    `Changed the ${changesRules ? 'rules' : 'details'} of "${plan.name}".`,
  );
}

export function scenarioFor({ record }: LoadedCompetition, round: number): RoundScenario | null {
  const { scenarios } = record.arrangements;
  return scenarios[(round - 1) % scenarios.length] ?? null;
}

export type ScenarioCopy = Omit<CompetitionScenarioRow, 'competitionId'>;

/** The setup of a round's battles. A saved scenario comes from its copy. */
export function setupRequestOf(
  { table, dice, clock, correspondence }: Pick<SetupRequest, 'table' | 'dice' | 'clock' | 'correspondence'>,
  { scenario }: ScenarioChoice,
  copy: ScenarioCopy | null | undefined,
): SetupRequest {
  const source = copy
    ? { scenario: { text: copy.text }, pack: copy.pack ?? undefined }
    : { scenario: { id: scenario ?? '' } };
  return { ...source, table, dice, clock, correspondence };
}
