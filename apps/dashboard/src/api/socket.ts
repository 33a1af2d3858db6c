import { createClient, type Client } from 'graphql-ws';
import { useSyncExternalStore } from 'react';

const PING_EVERY = 8000;
const PONG_WITHIN = 6000;
const NORMAL_CLOSURE = 1000;

let shared: Client | undefined;
let dropped = false;
const watchers = new Set<() => void>();

function setDropped(value: boolean): void {
  dropped = value;
  watchers.forEach((notify) => notify());
}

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
      connected: () => setDropped(false),
      closed: (event) => {
        clearTimeout(overdue);
        setDropped((event as CloseEvent).code !== NORMAL_CLOSURE);
      },
    },
  });
  addEventListener('offline', () => client.terminate());
  return client;
}

export function socket(): Client {
  return (shared ??= connect());
}

function watch(notify: () => void): () => void {
  watchers.add(notify);
  return () => watchers.delete(notify);
}

/** True from the moment that the socket is lost until it is back. */
export function useConnectionDropped(): boolean {
  return useSyncExternalStore(
    watch,
    () => dropped,
    () => false,
  );
}
