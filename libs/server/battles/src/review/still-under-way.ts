import { conflict, type Failure } from '@sandtable/server-platform';
import type { BattleRecord } from '../store/battle-store';

export function stillUnderWay({ seq }: BattleRecord, what: string): Failure {
  return conflict('not-closed', `The battle is not over yet. ${what} would give away what is hidden.`, seq);
}
