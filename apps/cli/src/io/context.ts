import type { Ruleset } from '@sandtable/battle';
import type { Registered } from '../registered';
import type { Terminal } from './terminal';

/** What a subcommand that needs the games is given. */
export interface Context {
  games: readonly Registered[];
  terminal: Terminal;
}

export function rulesetsOf({ games }: Pick<Context, 'games'>): Ruleset[] {
  return games.map(({ ruleset }) => ruleset);
}
