import { inTurn } from './in-turn';

const START = 'mutation StartSession { startSession { __typename } }';

let started: Promise<void> | undefined;
let onNewGuest: (() => void) | undefined;

async function ask(query: string): Promise<{ data?: { me?: object | null } }> {
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });
  // A server with no room for another guest must still let a member sign in.
  if (!response.ok && response.status !== 403)
    throw new Error(`The server answered with status ${response.status}.`);
  return response.json();
}

async function start(): Promise<void> {
  const { data } = await ask('query HasSession { me { id } }');
  if (data?.me) return;
  // Two tabs that started together would each get a guest, and the later cookie would replace the earlier.
  await inTurn('sandtable-session', () => ask(START));
  onNewGuest?.();
}

/**
 * Resolves once this browser has its guest's cookie. A change or a subscription waits for that. A read does not,
 * since a new guest would own nothing.
 */
export function session(): Promise<void> {
  started ??= start().catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}

/** For a browser that is known to have a cookie: makes it last from today. */
export function renewSession(): void {
  started ??= Promise.resolve();
  ask(START).catch(() => undefined);
}

export function whenGuestIsMade(listener: () => void): void {
  onNewGuest = listener;
}
