import type { Ruleset } from '@sandtable/battle';
import type { Command } from 'commander';

export interface OddsReport {
  /** What `--json` prints. */
  json: object;
  summary: string;
  chances: [label: string, chance: number][];
}

/** A game's `sandtable odds` subcommand. */
export interface OddsCommand {
  declare(command: Command): Command;
  report(command: Command): Promise<OddsReport> | OddsReport;
}

/** A game, with what the command and the tools need of it beyond the kernel's contract. */
export interface Registered {
  ruleset: Ruleset;
  odds: OddsCommand;
  brokenInvariants(state: unknown): string[];
}
