import { keyedStream } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { Client, ServerProcess, until } from '@sandtable/test-kit';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { System } from '../clients/system';
import { PlayedBattle } from '../clients/played-battle';
import { RetryingClient } from '../clients/retrying-client';
import { Postgres } from '../harness/postgres';
import type { Drill } from '../harness/running';
import { keepTalking, stallOverEvents, stallOverWebSocket } from './stalled-clients';

const HEAP_MEGABYTES = 256;
/** Well above what the system's own socket buffers hold. */
const MOST_MEGABYTES_TAKEN = 64;

async function droppedBy(server: ServerProcess, token: string): Promise<{ websocket: number; sse: number }> {
  const { text } = await new Client(server, token).send('GET', '/api/metrics');
  const over = (channel: string): number =>
    Number(new RegExp(`subscribers_dropped_total{channel="${channel}"} (\\d+)`).exec(text)?.[1] ?? 0);
  return { websocket: over('websocket'), sse: over('sse') };
}

export const stalledSubscribers: Drill = {
  limitSeconds: { short: 180, full: 300 },
  async run(drill) {
    const { sandbox, short, seed, tally } = drill;
    const metricsToken = randomUUID();
    const postgres = await Postgres.start(sandbox);
    const server = await ServerProcess.start(sandbox, {
      databaseUrl: postgres.url,
      nodeArgs: [`--max-old-space-size=${HEAP_MEGABYTES}`],
      tuning: { metricsToken, heartbeatMs: short ? 2000 : undefined },
    });
    const random = keyedStream(String(seed), 'drill');
    const system: System = {
      ...drill,
      postgres,
      servers: [server],
      random,
      faultsOver: sandbox.signal,
    };

    const host = await RetryingClient.guest(system);
    const terms = { scenario: 'platoon-action', blue: { holder: 'me' }, red: { holder: 'me' } };
    const { id } = (await host.rest<{ battle: { id: string } }>('/battles', terms)).battle;
    const table = new PlayedBattle(system, id, { blue: host, red: host }, { ruleset: phoenixCommand });

    const each = Array.from({ length: short ? 2 : 20 });
    const streams = await Promise.all(each.map(() => stallOverEvents(host.at(server), id)));
    const sockets = await Promise.all(each.map(() => stallOverWebSocket(host.at(server), id)));
    const talking = sockets.slice(0, 2).map(({ socket }) => keepTalking(socket, MOST_MEGABYTES_TAKEN));

    // Each entry sends the whole position, and a battle can take any number of these.
    for (let dropped = 0; dropped < 2 * each.length; await sleep(20)) {
      for (let offers = 0; offers < 5; offers++) {
        await table.offerDraw();
        await table.declineDraw();
      }
      const { websocket, sse } = await droppedBy(server, metricsToken);
      tally.peak('dropped over WebSocket', websocket);
      tally.peak('dropped over SSE', sse);
      tally.peak("the server's memory in MB", server.child.residentMegabytes());
      dropped = Math.min(websocket, each.length) + Math.min(sse, each.length);
    }

    // The battle is still open, so only the drop can have closed them.
    let closed = 0;
    for (const client of [...streams, ...sockets]) void client.wake().then(() => closed++);
    await until(() => closed === 2 * each.length, 'the dropped to find their connections closed');
    const taken = Math.max(...(await Promise.all(talking)));
    tally.peak('MB taken from one that talks and never reads', taken);
    tally.check(taken < MOST_MEGABYTES_TAKEN, 'The server went on hearing a socket that took no replies.');

    await table.concede();
    await table.audit();
    const { websocket, sse } = await droppedBy(server, metricsToken);
    tally.check(websocket + sse === 2 * each.length, 'A subscriber that was reading was dropped.');
    for (const line of server.loggedErrors()) tally.fault(`Logged: ${line}`);
  },
};
