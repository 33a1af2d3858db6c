import { duel } from '@sandtable/battle/testing';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runProgram } from '../program';
import type { Registered } from '../registered';

/** A duel with a best bot that always aims, so that the choice of bot shows in the results. */
export const duelling: Registered = {
  ruleset: {
    ...duel,
    bots: [{ name: 'patient', choose: (view: any) => ({ type: view.aim < 2 ? 'Aim' : 'Shoot' }) }],
  },
  odds: { declare: (command) => command, report: () => ({ json: {}, summary: '', chances: [] }) },
  brokenInvariants: () => [],
};

/** The command, run in this process with these games. */
export function commandWith(games: readonly Registered[]) {
  return async (...args: string[]) => {
    const printed = { out: '', err: '' };
    const terminal = {
      out: (text: string) => void (printed.out += text),
      err: (text: string) => void (printed.err += text),
      interactive: false,
    };
    const code = await runProgram(args, { loadGames: async () => games, terminal, version: '1.2.3' });
    return { code, ...printed };
  };
}

/** Gives paths in a folder that lasts as long as the suite, writing the file when there is content. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-cli-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name: string, content?: string | Buffer): string => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}
