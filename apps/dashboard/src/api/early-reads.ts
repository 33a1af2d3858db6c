import { stringifyVariables } from 'urql';

/** A query that a page's HTML sent before its scripts had come. `answer` is undefined if it failed. */
export interface EarlyRead {
  operationName: string;
  variables: object;
  sentAt: number;
  answer: Promise<{ data: { server?: { now?: number } }; at: number } | undefined>;
}

declare global {
  var earlyReads: EarlyRead[] | undefined;
}

/** In milliseconds. An older answer is for a visit that was given up. */
const GOOD_FOR = 15_000;

/** The answer to this request, if the HTML has already sent it. Each is given once. */
export async function earlyAnswer(body: string): Promise<Response | undefined> {
  const reads = (globalThis.earlyReads ?? []).filter(({ sentAt }) => Date.now() - sentAt < GOOD_FOR);
  if (reads.length === 0) return undefined;
  const { operationName, variables } = JSON.parse(body) as Partial<EarlyRead>;
  const read = reads.find(
    (each) =>
      each.operationName === operationName &&
      stringifyVariables(each.variables) === stringifyVariables(variables),
  );
  globalThis.earlyReads = reads.filter((each) => each !== read);
  const answer = await read?.answer;
  if (!answer) return undefined;
  const { data, at } = answer;
  // Clocks and timers are set by it, and the answer has been waiting.
  if (data.server?.now) data.server.now += Date.now() - at;
  return new Response(JSON.stringify({ data }), { headers: { 'content-type': 'application/json' } });
}
