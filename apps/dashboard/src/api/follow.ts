import { stringifyDocument, type DocumentInput } from 'urql';
import { backOff } from './retry';
import { session } from './session';
import { socket } from './socket';

export interface Following<Data, Variables> {
  document: DocumentInput<Data, Variables>;
  /** Called for each connection, so that it resumes after the last item that arrived. */
  variables(): Variables | Promise<Variables>;
  onData(data: Data): void;
  signal: AbortSignal;
}

async function followOnce<Data, Variables extends Record<string, unknown>>({
  document,
  variables,
  onData,
  signal,
}: Following<Data, Variables>): Promise<void> {
  await session();
  const payload = { query: stringifyDocument(document), variables: await variables() };
  if (signal.aborted) return;
  return new Promise((resolve) => {
    const unsubscribe = socket().subscribe<Data>(payload, {
      next: ({ data }) => data && onData(data),
      error: end,
      complete: end,
    });
    function end(): void {
      signal.removeEventListener('abort', unsubscribe);
      resolve();
    }
    signal.addEventListener('abort', unsubscribe);
  });
}

/** Keeps a subscription going, through dropped connections, until its signal is aborted. */
export async function follow<Data, Variables extends Record<string, unknown>>(
  following: Following<Data, Variables>,
): Promise<void> {
  for (let failures = 0; !following.signal.aborted; failures += 1) {
    const onData = (data: Data): void => {
      failures = 0;
      following.onData(data);
    };
    // With no session or variables yet, it waits and tries again as for any other failure.
    await followOnce({ ...following, onData }).catch(() => undefined);
    await backOff(failures);
  }
}
