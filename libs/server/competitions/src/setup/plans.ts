import type { Settings } from '@sandtable/competition';
import { randomInt, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { conflict } from '../../../platform/src/common/failures';
import type { CompetitionRow } from '../competitions.entities';
import { newCompetitionKeys } from '../keys/keys';
import { LARGEST_SEED } from '../rounds/rounds.shapes';
import type { Done } from '../store/change';
import { Sheet, type Head } from '../store/sheet';
import type { Plan, RoundScenario } from './setup.shapes';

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
  const { playedByBots, weeksEnded, weekDeadlines, ...arrangements } = row.arrangements;
  return {
    name,
    description,
    venue,
    visibility,
    ruleset,
    settings,
    ...arrangements,
    startsAt: startsAt?.getTime() ?? null,
  };
}

/** Fills in the choices that a plan leaves out: from the present plan, or else as for a new competition. */
function completed(plan: CheckedPlan, present?: Plan): CheckedPlan {
  const unplayedRounds = plan.settings.unplayedRounds ?? present?.settings.unplayedRounds ?? 'fide';
  return {
    ...plan,
    rated: plan.rated ?? present?.rated ?? true,
    timeZone: plan.timeZone ?? present?.timeZone ?? 'UTC',
    settings: { ...plan.settings, unplayedRounds },
  };
}

/** A draft with nobody in it, not yet stored. */
export function newSheet(clubId: string, plan: CheckedPlan): Sheet {
  const head: Head = {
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
    isSample: false,
    entrantCount: 0,
    currentRound: 0,
  };
  const sheet = new Sheet(head, [], [], []);
  sheet.note('competition-created', `Created "${plan.name}".`);
  return sheet;
}

/** What the published rounds rest on, if the plan would change it. */
function foundationChangedBy({ head, published }: Sheet, { ruleset, settings }: Plan): string | undefined {
  const differs = (name: keyof Settings): boolean => settings[name] !== head.settings[name];
  if (published.length === 0) return undefined;
  if (ruleset !== head.ruleset) return 'The game cannot be changed once a round is published.';
  if (differs('format')) return 'The format cannot be changed once a round is published.';
  if (published.some(({ stage }) => stage === 'cut') && (differs('topCut') || differs('rounds'))) {
    return 'The Swiss rounds and the size of the cut cannot be changed once the cut has begun.';
  }
  if (settings.format === 'swiss' && differs('rounds') && settings.rounds < published.length) {
    return `There cannot be fewer rounds than the ${published.length} already published.`;
  }
  return undefined;
}

export function replan(sheet: Sheet, wanted: CheckedPlan): Done {
  const { head, draft } = sheet;
  const plan = completed(wanted, planOf(head));
  if (isDeepStrictEqual(plan, planOf(head))) return undefined;
  const problem = foundationChangedBy(sheet, plan);
  if (problem) return conflict('under-way', problem);
  const changesRules = !isDeepStrictEqual(plan.settings, head.settings);
  const { weekDeadlines } = head.arrangements;
  Object.assign(head, columnsOf(plan));
  if (plan.settings.format === 'league') head.arrangements.weekDeadlines = weekDeadlines;
  if (draft) {
    draft.outdated ||= changesRules;
    draft.scenario = scenarioFor(sheet, draft.number);
  }
  return sheet.note(
    'competition-changed',
    `Changed the ${changesRules ? 'rules' : 'details'} of "${plan.name}".`,
  );
}

export function scenarioFor({ head }: Sheet, round: number): RoundScenario | null {
  const { scenarios } = head.arrangements;
  return scenarios[(round - 1) % scenarios.length] ?? null;
}
