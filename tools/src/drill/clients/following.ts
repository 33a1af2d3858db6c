import { readEvents, type Client } from '@sandtable/test-kit';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Link } from './checks';
import type { System } from './system';
import type { RetryingClient } from './retrying-client';

const RECONNECT_MS = 300;
const UPDATES = `subscription ($id: ID!, $after: Int) { battleUpdates(battle: $id, after: $after) {
  ... on BattleUpdate { entry { seq hash } state { phase } } ... on Conflict { message } } }`;

interface Update {
  entry: Link;
  state: { phase: string };
}

/** One connection's updates. It may end or throw at any point. */
type Connect = (reader: Client, id: string, after: number) => AsyncIterable<Update | object>;

async function* overWebSocket(reader: Client, id: string, after: number): ReturnType<Connect> {
  const results = reader
    .graphqlWs()
    .iterate<{ battleUpdates: object }>({ query: UPDATES, variables: { id, after } });
  for await (const { data, errors } of results) {
    if (errors?.[0]?.extensions?.['code'] === 'database-down') return;
    yield data?.battleUpdates ?? { errors };
  }
}

async function* overEvents(reader: Client, id: string, after: number): ReturnType<Connect> {
  const headers = { 'last-event-id': String(after) };
  const response = await reader.open(`/api/v1/battles/${id}/updates`, { headers });
  const status = response.statusCode;
  if (status !== 200 && status !== 503) yield { status };
  for await (const { data } of readEvents(response)) yield data;
}

export const CHANNELS: Record<string, Connect> = { WebSocket: overWebSocket, SSE: overEvents };

/** Follows a battle to its end, resuming on either server after the last entry seen. It filters nothing out. */
export async function follow(
  system: System,
  channel: string,
  reader: RetryingClient,
  id: string,
): Promise<Link[]> {
  const { sandbox, random, servers, tally } = system;
  const connect = CHANNELS[channel] as Connect;
  const seen: Link[] = [];
  for (; ; await sleep(RECONNECT_MS, undefined, { signal: sandbox.signal })) {
    const after = seen.at(-1)?.seq ?? 0;
    try {
      for await (const update of connect(reader.at(random.pick(servers)), id, after)) {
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
