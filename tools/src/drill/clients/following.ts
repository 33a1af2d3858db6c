import { createClient } from 'graphql-ws';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { Link } from './checks';
import type { Field } from './field';
import type { Visitor } from './visitor';

const RECONNECT_MS = 300;
const UPDATES = `subscription ($id: ID!, $after: Int) { battleUpdates(battle: $id, after: $after) {
  ... on BattleUpdate { entry { seq hash } state { phase } } ... on Conflict { message } } }`;

interface Update {
  entry: Link;
  state: { phase: string };
}

/** One connection's updates. It may end or throw at any point. */
type Connect = (url: string, reader: Visitor, id: string, after: number) => AsyncIterable<Update | object>;

async function* overWebSocket(
  url: string,
  { headers }: Visitor,
  id: string,
  after: number,
): ReturnType<Connect> {
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: class extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol, { headers });
      }
    },
    retryAttempts: 0,
  });
  const results = client.iterate<{ battleUpdates: object }>({ query: UPDATES, variables: { id, after } });
  for await (const { data, errors } of results) {
    if (errors?.[0]?.extensions?.['code'] === 'database-down') return;
    yield data?.battleUpdates ?? { errors };
  }
}

async function* overEvents(
  url: string,
  { headers }: Visitor,
  id: string,
  after: number,
): ReturnType<Connect> {
  const { status, body } = await fetch(`${url}/api/v1/battles/${id}/updates`, {
    headers: { ...headers, 'last-event-id': String(after) },
  });
  if (status !== 200 && status !== 503) yield { status };
  let rest = '';
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (rest + text).split('\n');
    rest = lines.pop() as string;
    yield* lines
      .filter((line) => line.startsWith('data: '))
      .map((line) => JSON.parse(line.slice(6)) as Update);
  }
}

export const CHANNELS: Record<string, Connect> = { WebSocket: overWebSocket, SSE: overEvents };

/** Follows a battle to its end, resuming on either server after the last entry seen. It filters nothing out. */
export async function follow(field: Field, channel: string, reader: Visitor, id: string): Promise<Link[]> {
  const { ground, random, servers, tally } = field;
  const connect = CHANNELS[channel] as Connect;
  const seen: Link[] = [];
  for (; ; await sleep(RECONNECT_MS, undefined, { signal: ground.signal })) {
    const after = seen.at(-1)?.seq ?? 0;
    try {
      for await (const update of connect(random.pick(servers).url, reader, id, after)) {
        if (!('entry' in update)) {
          tally.fault(`Battle ${id}: a subscriber after entry ${after} was sent ${JSON.stringify(update)}.`);
          return seen;
        }
        if (after > 0 && seen.at(-1)?.seq === after) tally.count(`subscriptions resumed over ${channel}`);
        seen.push({ seq: update.entry.seq, hash: update.entry.hash });
        if (update.state.phase === 'closed') return seen;
      }
    } catch {
      // Its server has been killed, or has no database.
    }
  }
}
