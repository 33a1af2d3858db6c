import type { Side } from '@sandtable/battle';
import { clockInWords } from '../../battle/option-words';
import { CLOCKS } from '../../battle/setup/plan';
import type { Playable } from '../../battle/setup/scenarios';
import type { ChallengeInput } from './operations';

export const PACES = [
  { label: `Over days: ${clockInWords(null, true)}`, correspondence: true, clock: undefined },
  ...CLOCKS.map((clock) => ({
    label: clockInWords(clock),
    correspondence: false,
    clock: clock ?? undefined,
  })),
];

export interface ChallengePlan {
  /** A place on the roster, or empty for the board. */
  opponent: string;
  game: string;
  scenario: string;
  side: Side | 'drawn';
  where: 'online' | 'clubNight';
  /** Its place in `PACES`. */
  pace: number;
  startsAt: number | null;
  place: string;
  rated: boolean;
  message: string;
}

export const USUAL_CHALLENGE: ChallengePlan = {
  opponent: '',
  game: '',
  scenario: '',
  side: 'drawn',
  where: 'online',
  pace: 0,
  startsAt: null,
  place: '',
  rated: false,
  message: '',
};

/** With no scenario it is a club's own game, which is always for a club night. */
export function isForClubNight({ where }: ChallengePlan, scenario: Playable | undefined): boolean {
  return !scenario || where === 'clubNight';
}

export function whyNotRated(plan: ChallengePlan, scenario: Playable | undefined): string | undefined {
  const { clock, correspondence } = PACES[plan.pace] ?? {};
  if (scenario?.saved) return 'A rated game uses one of the shipped scenarios, which you both know.';
  return isForClubNight(plan, scenario) || clock || correspondence
    ? undefined
    : 'A rated game online needs a clock.';
}

export function challengeInput(plan: ChallengePlan, scenario: Playable | undefined): ChallengeInput {
  const { opponent, game, side, startsAt, place, rated, message } = plan;
  const { clock, correspondence } = PACES[plan.pace] ?? {};
  return {
    ...(scenario ? { [scenario.saved ? 'savedScenario' : 'scenario']: scenario.id } : { clubGame: game }),
    ...(isForClubNight(plan, scenario)
      ? { clubNight: { startsAt: startsAt ?? 0, place } }
      : { clock, correspondence }),
    opponent: opponent || undefined,
    side: side === 'drawn' ? undefined : side,
    rated: rated && !whyNotRated(plan, scenario),
    message,
  };
}
