import { MINUTE_MS } from '@sandtable/battle';
import type { RoundRow } from './competitions.entities';
import type { LoadedCompetition } from './loaded-competition';

interface Timer {
  running: boolean;
  endsAt: number | null;
  remainingMs: number;
}

export function timerOf({ record }: LoadedCompetition, { timerEndsAt, timerLeftMs }: RoundRow): Timer | null {
  if (timerEndsAt) {
    return { running: true, endsAt: timerEndsAt.getTime(), remainingMs: timerEndsAt.getTime() - Date.now() };
  }
  const { roundMinutes } = record.arrangements;
  const remainingMs = timerLeftMs ?? (roundMinutes && roundMinutes * MINUTE_MS);
  return remainingMs === null ? null : { running: false, endsAt: null, remainingMs };
}
