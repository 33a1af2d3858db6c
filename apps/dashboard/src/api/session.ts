let started: Promise<void> | undefined;

async function start(): Promise<void> {
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: 'mutation StartSession { startSession { __typename } }' }),
  });
  if (!response.ok) throw new Error(`The server answered with status ${response.status}.`);
  // An answer that is left unread keeps its request open.
  await response.text();
}

/** Resolves once this browser has its guest's cookie, which every other request relies on. */
export function session(): Promise<void> {
  started ??= start().catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}
