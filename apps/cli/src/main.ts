#!/usr/bin/env node
import { processTerminal } from './io/terminal';
import { runProgram } from './program';

/** Filled in by the build, from package.json. */
declare const SANDTABLE_VERSION: string;

process.exitCode = await runProgram(process.argv.slice(2), {
  loadGames: async () => (await import('./rulesets')).games,
  terminal: processTerminal(),
  version: SANDTABLE_VERSION,
});
