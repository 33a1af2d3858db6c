import { RULESETS } from '@sandtable/api/testing';
import {
  finished,
  forkSteps,
  isRefusal,
  LocalBattle,
  readBattleFile,
  setupOf,
  type Entry,
  type Ruleset,
} from '@sandtable/battle';
import { readdirSync, readFileSync } from 'node:fs';

export interface Recording {
  name: string;
  ruleset: Ruleset;
  text: string;
  entries: Entry[];
}

let all: Recording[] | undefined;

/** The recorded battles of every game, on maps and on real tables. */
export function recordings(): Recording[] {
  return (all ??= RULESETS.flatMap((ruleset) => {
    const folder = `libs/domain/${ruleset.id}/fixtures`;
    return readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => {
        const text = readFileSync(`${folder}/${name}`, 'utf8');
        const file = readBattleFile(text);
        if (!file.ok) throw new Error(`${name} is not a battle file.`);
        return { name, ruleset, text, entries: file.value.entries };
      });
  }));
}

function conceded(battle: LocalBattle): Entry[] {
  battle.give('blue', { type: 'Concede' });
  return battle.entries;
}

/** A recording's first orders, and then a concession. */
export function opening({ ruleset, entries }: Recording, length: number): Entry[] {
  const { secret } = entries.at(-1)?.events[0] as unknown as { secret: string };
  // It is played anew under today's rules. With an older version on it, nothing would check its decisions.
  const setup = { ...setupOf(entries[0] as Entry), rulesVersion: ruleset.version };
  const battle = new LocalBattle(ruleset, setup, secret);
  for (const { seat, order, answers } of entries.slice(battle.entries.length, length))
    battle.give(seat, order, answers);
  return conceded(battle);
}

/** A what-if from this entry of a recording, conceded at once. */
export function whatIf({ ruleset, entries }: Recording, seq: number): Entry[] {
  const fork = finished(forkSteps(ruleset, entries.slice(0, seq)));
  if (isRefusal(fork)) throw new Error(fork.message);
  return conceded(new LocalBattle(ruleset, fork.setup, 'sample', fork.start));
}

/** A scenario as its author writes it. */
export function scenarioFile<File>(ruleset: string, id: string): File {
  return JSON.parse(readFileSync(`libs/domain/${ruleset}/src/scenarios/${id}.json`, 'utf8')) as File;
}
