// The sample club's own game and its events. All of it is made up.
import { HOUR_MS } from '@sandtable/battle';
import { AWARDS_PRESETS, POINTS_PRESETS } from '@sandtable/competition';
import { planSchema, type Plan } from '@sandtable/server-competitions';

const WEEK_MS = 7 * 24 * HOUR_MS;

export const SAMPLE_GAME = {
  name: 'Sample Skirmish',
  sides: ['Attacker', 'Defender'],
  factions: ['Sample Guard', 'Sample Raiders', 'Sample Nomads', 'Sample Automata'],
};

export const POINTS_LIMIT = 500;

export const SAMPLE_PACK = `*This is sample data. The game, the event and its players are made up.*

## What to bring

- An army of up to **${POINTS_LIMIT} points**, with its list handed in on this page
- Dice, a tape measure and three objective markers

## On the day

Players report each result from their phones, and mark their opponent's sportsmanship in secret.
A list that comes late costs 2 points.
`;

/** Each item's title, and its hours after the start. */
export const TIMETABLE: [title: string, from: number, until: number][] = [
  ['Round 1', 0, 2],
  ['Lunch, and judging of painting', 2, 3],
  ['Round 2', 3, 5],
  ['Round 3', 5, 7],
  ['Awards', 7, 7.5],
];

const MISSIONS = [
  { name: 'Sample Crossroads', text: 'Deploy along the long edges. The crossroads scores 10 in each turn.' },
  { name: 'Sample Supply Run', text: 'Place three crates. Each that you carry off your own edge scores 25.' },
  { name: 'Sample Last Stand', text: 'The defender holds the hill. Each unit on it at the end scores 15.' },
];

/** At 10:00 UTC, so many weeks from today. */
const weeksAhead = (weeks: number): number => new Date().setUTCHours(10, 0, 0, 0) + weeks * WEEK_MS;

export type SeasonPlans<Each = Plan> = Record<'finished' | 'teams' | 'open', Each>;

export function sampleSeasonPlans(ruleset: string): SeasonPlans {
  const byMargins = POINTS_PRESETS.find(({ points }) => points.win === 20);
  const weighted = AWARDS_PRESETS.find(({ scoring }) => scoring.oneAwardEach);
  const planOf = (plan: object, settings: object = {}): Plan =>
    planSchema.parse({
      description: 'This is sample data. Its game, players and results are made up.',
      venue: 'Sample Hall',
      visibility: 'public',
      ruleset,
      missions: MISSIONS,
      roundMinutes: 120,
      lists: { ask: 'lists', pointsLimit: POINTS_LIMIT },
      ...plan,
      settings: {
        rounds: MISSIONS.length,
        points: byMargins?.points,
        scoring: { ...byMargins?.scoring, ...weighted?.scoring },
        ...settings,
      },
    });
  return {
    finished: planOf({ name: 'Sample Skirmish Day', startsAt: weeksAhead(-3) }),
    teams: planOf(
      { name: 'Sample Team Cup', startsAt: weeksAhead(0) },
      { teams: { size: 3, boards: 'captains' }, scoring: byMargins?.scoring, clubMatesApart: 0 },
    ),
    open: planOf({
      name: 'Sample Open',
      startsAt: weeksAhead(4),
      entryClosesAt: weeksAhead(4),
      registration: 'anyone',
      maxEntrants: 16,
    }),
  };
}
