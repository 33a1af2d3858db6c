import type { Typed } from '@sandtable/battle';
import type { Coaching } from '@sandtable/review';
import { expected, read, RequestError } from '../../api/client';
import { graphql } from '../../api/graphql';
import { rest } from '../../api/rest';
import { persistently } from '../../api/retry';
import { reviewCode } from '../replay/review-download';
import type { ReviewProps } from '../replay/review-props';

const POLL_MS = 600;

interface Run {
  status: 'none' | 'working' | 'done' | 'failed';
  progress: number;
  problem: string | null;
  coaching: unknown;
}

type Stored = NonNullable<ReviewProps['stored']>;

/** REST gives the domain's own shape, orders and all. */
async function runOf({ id, key }: Stored, method: string): Promise<Run> {
  return (
    await rest(`battles/${id}/coaching${key ? `?${new URLSearchParams({ key })}` : ''}`, { method })
  ).json();
}

async function coachingIn(answer: unknown): Promise<Coaching> {
  return (await reviewCode.get()).coachingSchema.parse(answer);
}

/** It starts nothing. */
export async function keptCoaching(stored: Stored): Promise<Coaching | undefined> {
  const { status, coaching } = await runOf(stored, 'GET');
  return status === 'done' ? coachingIn(coaching) : undefined;
}

/** Asks the server for a battle's coaching, and waits for it. A run that the server lost is begun again. */
export async function storedCoaching(
  stored: Stored,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Coaching> {
  const request = (method: string): Promise<Run> =>
    persistently(
      () => runOf(stored, method),
      () => undefined,
      signal,
    );
  for (let run = await request('POST'); ; run = await request(run.status === 'none' ? 'POST' : 'GET')) {
    if (run.status === 'done') return coachingIn(run.coaching);
    if (run.problem) throw new RequestError(run.problem);
    onProgress(run.progress);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    signal.throwIfAborted();
  }
}

const AskForHint = graphql(`
  query AskForHint($id: ID!) {
    hint(battle: $id) {
      __typename
      ... on Hint {
        seq
        sentence
        orders
      }
      ... on Failure {
        message
      }
    }
  }
`);

export interface GivenHint {
  seq: number;
  sentence: string;
  orders: Typed[];
}

export async function askForHint(id: string): Promise<GivenHint> {
  const { seq, sentence, orders } = expected((await read(AskForHint, { id })).hint, 'Hint');
  return { seq, sentence, orders: orders.map((order) => JSON.parse(order) as Typed) };
}
