import type { Command } from 'commander';
import { columns, percent, printJson, printLines } from '../io/terminal';
import type { Context } from '../io/context';

export function addOdds(program: Command, { games, terminal }: Context): void {
  const parent = program.command('odds').description("work out a shot's exact chances");
  for (const { ruleset, odds } of games) {
    odds
      .declare(parent.command(ruleset.id).description(`a shot in ${ruleset.name}`))
      .option('--json', 'print JSON')
      .action(async (options: { json?: true }, command: Command) => {
        const { json, summary, chances } = await odds.report(command);
        if (options.json) return printJson(terminal, json);
        const rows = chances.map(([label, chance]) => [label, percent(chance).padStart(6)]);
        printLines(terminal, [summary, '', ...columns(rows)]);
      });
  }
}
