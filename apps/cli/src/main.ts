#!/usr/bin/env node
import { runProgram } from './program';
import { games } from './rulesets';
import { processTerminal } from './io/terminal';

void runProgram(process.argv.slice(2), { games, terminal: processTerminal() }).then((exitCode) => {
  process.exitCode = exitCode;
});
