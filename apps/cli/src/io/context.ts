import type { Ruleset } from '@sandtable/battle';
import type { Registered } from '../registered';
import type { Terminal } from './terminal';

/** What every command is given. */
export interface Context {
  games: readonly Registered[];
  terminal: Terminal;
  version: string;
}

export function rulesetsOf({ games }: Pick<Context, 'games'>): Ruleset[] {
  return games.map(({ ruleset }) => ruleset);
}
