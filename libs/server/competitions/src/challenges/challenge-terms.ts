import { bySide, DAY_MS, type SetupRequest } from '@sandtable/battle';
import type { Playable } from '@sandtable/server-battles';
import { malformedField } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { PlayedWith } from '../model/missions';
import type { ChallengeTerms, SendChallenge } from './challenges.shapes';
import { CHALLENGE_LIMITS } from './limits';

/** It throws for a challenge that cannot work, or that could not be rated fairly. */
export function checkChallenge(input: SendChallenge): void {
  const { scenario, savedScenario, clubGame, clubNight, clock, correspondence, rated } = input;
  if ([scenario, savedScenario, clubGame].filter((each) => each !== undefined).length !== 1)
    throw malformedField('scenario', 'Give exactly one of scenario, savedScenario and clubGame');
  if (rated && savedScenario !== undefined)
    throw malformedField(
      'savedScenario',
      'A rated friendly uses a shipped scenario, which both players know',
    );
  if (!clubNight) {
    if (clubGame) throw malformedField('clubNight', "A club's own game needs a date and a place");
    if (rated && !clock && !correspondence)
      throw malformedField(
        'clock',
        'A rated friendly online needs a clock, so that nobody can sit out a loss',
      );
    return;
  }
  if (clock) throw malformedField('clock', 'A club night has no clock, since it would run from acceptance');
  if (correspondence) throw malformedField('correspondence', 'A club night is not played over days');
  const ahead = clubNight.startsAt - Date.now();
  if (ahead <= 0) throw malformedField('clubNight.startsAt', 'That time has passed');
  if (ahead > CHALLENGE_LIMITS.daysAhead * DAY_MS)
    throw malformedField('clubNight.startsAt', 'A club night can be at most a year ahead');
}

/** Online, the server rolls and measures. On a club night the players do. */
export function tableFor({
  clubNight,
  clock,
  correspondence,
}: SendChallenge): Omit<SetupRequest, 'scenario'> {
  return clubNight ? { table: 'real', dice: 'typed' } : { clock, correspondence };
}

type GameTerms = Pick<ChallengeTerms, 'ruleset' | 'scenario' | 'sides' | 'clock' | 'correspondence'>;

/** Only what a battle's briefing shows. */
export function publicTermsOf({ ruleset: { id, name }, setup }: Playable): GameTerms {
  const { scenario, clock, correspondence = false } = setup;
  const sides = bySide((side) => scenario.sides[side].name);
  return { ruleset: { id, name }, scenario: scenario.name, sides, clock, correspondence };
}

/** An own game with sides is grouped as a competition with no missions is. */
export function playedWithOf({ scenario, sides }: ChallengeTerms): PlayedWith | null {
  return sides && { name: scenario ?? 'No mission', firstSide: sides.blue, secondSide: sides.red };
}

/** The places on a club's roster of these two people, if both are members. They stay until the transaction ends. */
export async function placesOf(
  manager: EntityManager,
  clubId: string,
  blue: string,
  red: string,
): Promise<{ first: string; second: string } | undefined> {
  const rows = await manager.query<{ id: string; person: string }[]>(
    `SELECT id, guest_id AS person FROM player JOIN membership USING (club_id, guest_id)
     WHERE club_id = $1 AND guest_id IN ($2, $3) FOR KEY SHARE OF player`,
    [clubId, blue, red],
  );
  const [first, second] = [blue, red].map((wanted) => rows.find(({ person }) => person === wanted)?.id);
  return first && second ? { first, second } : undefined;
}
