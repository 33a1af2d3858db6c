import { armourBattles } from '@sandtable/armour-battles';
import type { Ruleset, ScenarioBase } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { setTimeout as sleep } from 'node:timers/promises';
import { TIME_TO_CONFIRM } from '../../../../libs/domain/battle/src/log/clock';
import type { Field } from '../clients/field';
import type { ShiftedClock } from './shifted-clock';
import { Table } from '../clients/table';
import { Visitor } from '../clients/visitor';

export const RULESETS: Ruleset[] = [armourBattles, phoenixCommand];

const ME = { holder: 'me' };
const BOT = { side: 'red', paceMs: 60 } as const;

interface Created {
  battle: { id: string };
  invitations: { token: string }[];
}

/** Creating has no idempotency key, so a repeated request can leave a spare battle. The newest is played. */
async function open(field: Field, ruleset: Ruleset, terms: object, bot?: typeof BOT): Promise<Table> {
  const host = await Visitor.guest(field);
  const scenario = field.random.pick(ruleset.scenarios).id;
  const { battle } = await host.rest<Created>('/battles', { scenario, blue: ME, red: ME, ...terms });
  return new Table(field, battle.id, { blue: host, red: bot ? undefined : host }, { ruleset, bot });
}

async function playOut(table: Table, { short, calm, random }: Field): Promise<void> {
  await table.play(short ? 40 : 40 + random.below(300), calm);
  await table.concede();
  await table.audit();
}

export async function sharedScreen(field: Field, ruleset: Ruleset): Promise<void> {
  await playOut(await open(field, ruleset, {}), field);
}

export async function againstBot(field: Field, ruleset: Ruleset): Promise<void> {
  const table = await open(field, ruleset, { red: { holder: 'bot' }, pace: BOT.paceMs }, BOT);
  await playOut(table, field);
}

export async function onTheClock(field: Field, ruleset: Ruleset): Promise<void> {
  const table = await open(field, ruleset, { clock: { seconds: 1 + field.random.below(3), increment: 0 } });
  await table.play(5);
  await table.audit(true);
  field.tally.count('clocks run out');
}

async function decidedOnRealTable(field: Field): Promise<Table> {
  const [blue, red] = await Promise.all([Visitor.guest(field), Visitor.guest(field)]);
  const scenario = phoenixCommand.scenarios.find(({ id }) => id === 'farmhouse') as ScenarioBase;
  const { battle, invitations } = await blue.rest<Created>('/battles', {
    ...{ scenarioText: JSON.stringify({ ...scenario, turns: 1 }), table: 'real' },
    ...{ blue: ME, red: { holder: 'invitation' } },
  });
  await red.rest(`/invitations/${invitations[0]?.token}/claim`, {});
  const table = new Table(field, battle.id, { blue, red }, { ruleset: phoenixCommand });
  await table.play(Infinity);
  return table;
}

/**
 * With the servers two days in the past, plays battles whose result only one side confirms. Each wait ends so
 * many seconds from now. It leaves the servers in the present, and gives what audits those battles.
 */
export async function leaveUnconfirmed(
  field: Field,
  clock: ShiftedClock,
  secondsLeft: number[],
): Promise<(() => Promise<void>)[]> {
  const tables = await Promise.all(secondsLeft.map(() => decidedOnRealTable(field)));
  const audits: (() => Promise<void>)[] = [];
  for (const [index, table] of tables.entries()) {
    const wait = (secondsLeft[index] as number) * 1000;
    await clock.catchUp(TIME_TO_CONFIRM - wait, field.servers);
    await table.give('blue', { type: 'ConfirmResult' });
    audits.push(async () => {
      await sleep(wait, undefined, { signal: field.calm }).catch(() => undefined);
      await table.audit(true);
      field.tally.count('results confirmed by waiting');
    });
  }
  await clock.catchUp(0, field.servers);
  return audits;
}
