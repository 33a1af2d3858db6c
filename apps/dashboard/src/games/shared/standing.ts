import type { Point } from '@sandtable/battlefield';

export type StandingMode = 'ask' | 'never' | 'within' | 'killZone';

/** `within` and `zone` are there only in the mode that needs them. */
export interface Standing {
  mode: StandingMode;
  within?: number;
  zone?: Point[];
}

/** The order that all of these units have. Undefined if they differ, or there are none. */
export function sharedStanding(standings: readonly Standing[]): Standing | undefined {
  return new Set(standings.map((each) => JSON.stringify(each))).size === 1 ? standings[0] : undefined;
}
