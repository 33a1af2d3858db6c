import type { ScenarioBase } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { setTimeout as sleep } from 'node:timers/promises';
import { TIME_TO_CONFIRM } from '../../../../libs/domain/battle/src/log/clock';
import type { System } from '../clients/system';
import { seatBoth } from '../clients/seating';
import type { PlayedBattle } from '../clients/played-battle';
import { RetryingClient } from '../clients/retrying-client';
import type { ShiftedClock } from './shifted-clock';

async function decidedOnRealTable(system: System): Promise<PlayedBattle> {
  const [blue, red] = await Promise.all([RetryingClient.guest(system), RetryingClient.guest(system)]);
  const scenario = phoenixCommand.scenarios.find(({ id }) => id === 'farmhouse') as ScenarioBase;
  const terms = { scenarioText: JSON.stringify({ ...scenario, turns: 1 }), table: 'real' };
  const table = await seatBoth(system, { blue, red }, phoenixCommand, terms);
  await table.play(Infinity);
  return table;
}

/**
 * With the servers two days in the past, plays battles whose result only one side confirms. Each wait ends so
 * many seconds from now. It leaves the servers in the present, and gives what audits those battles.
 */
export async function leaveUnconfirmed(
  system: System,
  clock: ShiftedClock,
  secondsLeft: number[],
): Promise<(() => Promise<void>)[]> {
  const tables = await Promise.all(secondsLeft.map(() => decidedOnRealTable(system)));
  const audits: (() => Promise<void>)[] = [];
  for (const [index, table] of tables.entries()) {
    const wait = (secondsLeft[index] as number) * 1000;
    await clock.catchUp(TIME_TO_CONFIRM - wait, system.servers);
    await table.give('blue', { type: 'ConfirmResult' });
    audits.push(async () => {
      await sleep(wait, undefined, { signal: system.sandbox.signal });
      await table.audit(true);
      system.tally.count('results confirmed by waiting');
    });
  }
  await clock.catchUp(0, system.servers);
  return audits;
}
