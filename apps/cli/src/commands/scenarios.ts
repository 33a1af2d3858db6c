import type { Command } from 'commander';
import { columns, printJson, printLines } from '../io/terminal';
import { rulesetsOf, type Context } from '../io/context';

export function addScenarios(program: Command, context: Context): void {
  program
    .command('scenarios')
    .description('list the scenarios that come with Sandtable')
    .option('--json', 'print JSON')
    .action(({ json }: { json?: true }) => {
      const scenarios = rulesetsOf(context)
        .flatMap((ruleset) => ruleset.scenarios)
        .map(({ id, ruleset, name }) => ({ id, ruleset, name }));
      if (json) return printJson(context.terminal, scenarios);
      const rows = scenarios.map(({ id, ruleset, name }) => [id, ruleset, name]);
      printLines(context.terminal, columns([['Scenario', 'Ruleset', 'Name'], ...rows]));
    });
}
