#!/usr/bin/env node
import { processTerminal } from './io/terminal';
import { runProgram } from './program';
import { games } from './rulesets';

/** Filled in by the build, from package.json. */
declare const SANDTABLE_VERSION: string;

const context = { games, terminal: processTerminal(), version: SANDTABLE_VERSION };
process.exitCode = await runProgram(process.argv.slice(2), context);
