import type { Client } from '@sandtable/test-kit';
import { once } from 'node:events';
import type { WebSocket } from 'ws';

const SUBSCRIPTIONS_ON_A_SOCKET = 10;
const UPDATES = `subscription ($id: ID!) { battleUpdates(battle: $id, after: 0) {
  ... on BattleUpdate { entry { seq hash events { sentence } } } } }`;

/** A client that has subscribed, and reads nothing. */
export interface Stalled {
  /** Reads again, and resolves when it finds its connection closed. */
  wake(): Promise<unknown>;
}

export async function stallOverEvents(client: Client, id: string): Promise<Stalled> {
  const response = await client.open(`/api/v1/battles/${id}/updates?after=0`, { agent: false });
  if (response.statusCode !== 200) throw new Error(`An event stream began with ${response.statusCode}.`);
  response.on('error', () => undefined);
  const closed = new Promise((resolve) => response.on('close', resolve));
  return { wake: () => (response.resume(), closed) };
}

export async function stallOverWebSocket(
  client: Client,
  id: string,
): Promise<Stalled & { socket: WebSocket }> {
  const socket = await client.openSocket();
  for (let n = 0; n < SUBSCRIPTIONS_ON_A_SOCKET; n++) {
    const payload = { query: UPDATES, variables: { id } };
    socket.send(JSON.stringify({ type: 'subscribe', id: String(n), payload }));
  }
  const [first] = (await once(socket, 'message')) as [Buffer];
  if (!first.includes('"entry"')) throw new Error(`A subscription began with ${String(first)}.`);
  socket.pause();
  const closed = new Promise((resolve) => socket.on('close', resolve));
  return { socket, wake: () => (socket.resume(), closed) };
}

/** Sends pings that the server must echo, and pongs that nobody asked for. Gives the megabytes that it took. */
export async function keepTalking(socket: WebSocket, mostMegabytes: number): Promise<number> {
  const ping = JSON.stringify({ type: 'ping', payload: { filling: 'x'.repeat(2 ** 19) } });
  for (let megabytes = 0; megabytes < mostMegabytes; megabytes += 0.5) {
    socket.pong();
    if (await new Promise((resolve) => socket.send(ping, resolve))) return megabytes;
  }
  return mostMegabytes;
}
