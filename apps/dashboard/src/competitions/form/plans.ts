import {
  traitsOf,
  NO_LISTS,
  settingsSchema,
  type Format,
  type Settings,
  type TeamRules,
} from '@sandtable/competition';
import type { FieldWords } from '../../edit-conflicts';
import { listedGame } from '../../games/catalogue';
import { inWords, timeInWords } from '../../ui';
import type { Plan } from '../data/plan';
import type { Mission } from '../games/mission';
import { listRulesInWords } from '../lists/words';
import { scoringInWords } from '../scoring/scoring-words';
import { FORMATS } from '../words';
import { teamRulesInWords } from '../teams/words';

export interface PlanProps {
  plan: Plan;
  set(changes: Partial<Plan>): void;
  setRules(changes: Partial<Settings>): void;
}

/** House value: a round of an evening or a tournament day. */
const USUAL_ROUND_MINUTES = 120;

export function usualPlan(ruleset: string): Plan {
  return {
    name: '',
    description: '',
    venue: '',
    startsAt: null,
    visibility: 'club',
    rated: true,
    doubles: false,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    ruleset,
    scenarios: [],
    createBattles: false,
    table: 'mapped',
    dice: 'server',
    clock: null,
    correspondence: false,
    tables: null,
    roundMinutes: USUAL_ROUND_MINUTES,
    maxEntrants: null,
    registration: 'members',
    entryOpensAt: null,
    entryClosesAt: null,
    missions: [],
    lists: NO_LISTS,
    autoAdvance: true,
    settings: settingsSchema.parse({}),
  };
}

export function usualTieBreaks(format: Format): Settings['tieBreaks'] {
  return traitsOf(format).usualTieBreaks ?? settingsSchema.parse({}).tieBreaks;
}

/** Whether games are worth points. A knockout of teams adds them up, too. */
export function countsPoints({ settings: { format, teams } }: Plan): boolean {
  return traitsOf(format).ranksByPoints || (teams?.size ?? 1) > 1;
}

/** Without what the form hides for this format, so that a choice made earlier has no unseen effect. */
export function tidied(plan: Plan): Plan {
  const { format, topCut, scoring } = plan.settings;
  const { hasSetRounds, hasWeeks, hasDeadlines } = traitsOf(format);
  return {
    ...plan,
    settings: {
      ...plan.settings,
      topCut: hasSetRounds ? topCut : null,
      scoring:
        scoring && !countsPoints(plan)
          ? { ...scoring, margins: [], bonuses: [], roundTables: [], winsFirst: false }
          : scoring,
    },
    autoAdvance: hasWeeks && plan.autoAdvance,
    ...(hasDeadlines && { roundMinutes: null, tables: null }),
  };
}

export const PLAN_WORDS: Record<string, FieldWords> = {
  description: { label: 'What players should know' },
  startsAt: { label: 'Starts', show: timeInWords },
  visibility: { label: 'Who can see it', show: inWords },
  rated: { label: 'Counts in the ratings' },
  timeZone: { label: 'Time zone' },
  ruleset: { label: 'Game', show: (id: string) => listedGame(id)?.name ?? 'One of the club’s own' },
  registration: { label: 'Who can enter', show: inWords },
  entryOpensAt: { label: 'Entry opens', show: timeInWords },
  entryClosesAt: { label: 'Entry closes', show: timeInWords },
  missions: {
    show: (missions: Mission[]) =>
      missions.map(({ name, text }) => (text ? `${name}: ${text}` : name)).join('; '),
  },
  tables: { label: 'Tables in the hall' },
  roundMinutes: { label: 'Minutes for each round' },
  maxEntrants: { label: 'Most players' },
  lists: { label: 'Army lists', show: listRulesInWords },
  scenarios: {
    show: (chosen: Plan['scenarios']) =>
      chosen.map(({ scenario }) => inWords(scenario ?? 'a saved scenario')).join(', '),
  },
  'settings.teams': {
    label: 'Teams',
    show: (rules: TeamRules) => (rules.size > 1 ? teamRulesInWords(rules) : 'None'),
  },
  'settings.scoring': { label: 'Scoring and awards', show: scoringInWords },
  'settings.format': { show: (format: Format) => FORMATS[format].name },
  'settings.seeding': { label: 'Starting order', show: inWords },
  'settings.tieBreaks': { show: (tieBreaks: string[]) => tieBreaks.map(inWords).join(', ') },
};
