import { Command, CommanderError } from 'commander';
import { Failure } from './io/failure';
import { printable, type Terminal } from './io/terminal';
import type { Context } from './io/context';

interface Surroundings {
  loadGames(): Promise<Context['games']>;
  terminal: Terminal;
  version: string;
}

/** Loading takes longer than most subcommands' work. Only help and the mending of a slip need all of them. */
function needed<Subcommand>(all: Record<string, Subcommand>, first = ''): Subcommand[] {
  if (Object.hasOwn(all, first)) return [all[first] as Subcommand];
  return ['--version', '-V'].includes(first) ? [] : Object.values(all);
}

/** Runs one command line, and gives the exit code. */
export async function runProgram(
  args: string[],
  { loadGames, terminal, version }: Surroundings,
): Promise<number> {
  const program = new Command('sandtable')
    .description('Referees miniatures wargames, records every order, and replays the battle.')
    .version(version)
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err })
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();
  const context = async (): Promise<Context> => ({ games: await loadGames(), terminal });
  const subcommands: Record<string, () => Promise<void>> = {
    serve: async () => (await import('./commands/serve')).addServe(program, terminal),
    backup: async () => (await import('./commands/backup')).addBackup(program, terminal),
    restore: async () => (await import('./commands/backup')).addRestore(program, terminal),
    scenarios: async () => (await import('./commands/scenarios')).addScenarios(program, await context()),
    simulate: async () => (await import('./commands/simulate')).addSimulate(program, await context()),
    verify: async () => (await import('./commands/verify')).addVerify(program, await context()),
    report: async () => (await import('./commands/report')).addReport(program, await context()),
    coach: async () => (await import('./commands/coach')).addCoach(program, await context()),
    odds: async () => (await import('./commands/odds')).addOdds(program, await context()),
    pair: async () => (await import('./commands/pair')).addPair(program, terminal),
  };

  try {
    for (const add of needed(subcommands, args[0])) await add();
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    const cause = error instanceof Error ? error.stack : String(error);
    const message = error instanceof Failure ? error.message : `Sandtable has a fault: ${cause}`;
    terminal.err(printable(`${message}\n`));
    return 1;
  }
}
