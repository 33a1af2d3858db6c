// What becomes of a club night's reports if nobody does anything more.
import { DAY_MS } from '@sandtable/battle';
import type { FriendlyResult } from '../model/friendly-result';
import type { FriendlyRecord } from './friendly-store';

/** From the club night at the earliest. House values. */
const ANSWER_WITHIN_MS = 3 * DAY_MS;
const DISPUTE_LASTS_MS = 7 * DAY_MS;

/**
 * The result that it gets at `standsAt`. A dispute waits for an organiser who did not play. If the club has none,
 * the organiser who did play gives way, since they can appoint one and their opponent cannot.
 */
export function standingResult(friendly: FriendlyRecord): FriendlyResult | null {
  const { standsAt, firstSays, secondSays, judges, organises } = friendly;
  if (!standsAt) return null;
  if (!firstSays || !secondSays) return firstSays ?? secondSays;
  if (judges.length > 0) return null;
  if (organises[0] === organises[1]) return 'notPlayed';
  return organises[0] ? secondSays : firstSays;
}

/** Each new word gives the other player time to answer it, but an organiser cannot put off a dispute's end. */
export function standsAtAfterReport(friendly: FriendlyRecord, reporter: 0 | 1, night: Date): Date {
  const { standsAt, firstSays, secondSays, organises } = friendly;
  if (standsAt && firstSays && secondSays && organises[reporter]) return standsAt;
  const isAnswer = (reporter === 0 ? secondSays : firstSays) !== null;
  return new Date(Math.max(Date.now(), night.getTime()) + (isAnswer ? DISPUTE_LASTS_MS : ANSWER_WITHIN_MS));
}
