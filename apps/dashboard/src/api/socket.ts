import { createClient, type Client } from 'graphql-ws';
import { createStore, useStore } from './store';

const PING_EVERY = 8000;
const PONG_WITHIN = 6000;
const NORMAL_CLOSURE = 1000;

let shared: Client | undefined;
const dropped = createStore(false);

function connect(): Client {
  let overdue: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    // `follow` retries, because it knows where each subscription got to.
    retryAttempts: 0,
    lazyCloseTimeout: 2000,
    connectionAckWaitTimeout: PONG_WITHIN,
    keepAlive: PING_EVERY,
    on: {
      // A dead wifi link closes nothing by itself.
      ping: (received) => {
        if (!received) overdue = setTimeout(() => client.terminate(), PONG_WITHIN);
      },
      pong: (received) => received && clearTimeout(overdue),
      connected: () => dropped.set(false),
      closed: (event) => {
        clearTimeout(overdue);
        dropped.set((event as CloseEvent).code !== NORMAL_CLOSURE);
      },
    },
  });
  addEventListener('offline', () => client.terminate());
  return client;
}

export function socket(): Client {
  return (shared ??= connect());
}

/** True from the moment that the socket is lost until it is back. */
export function useConnectionDropped(): boolean {
  return useStore(dropped);
}
