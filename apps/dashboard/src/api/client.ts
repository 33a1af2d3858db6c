import {
  Client,
  createRequest,
  fetchExchange,
  type AnyVariables,
  type CombinedError,
  type DocumentInput,
  type OperationResult,
} from 'urql';
import { earlyAnswer } from './early-reads';
import { withKey } from './idempotency';
import { session } from './session';

const ANSWER_WITHIN = 15_000;

/** Why a request got no usable answer. */
export class RequestError extends Error {
  constructor(
    message: string,
    /** True when trying again may help. */
    readonly offline = false,
    /** True when a change may have been made all the same. */
    readonly inDoubt = offline,
  ) {
    super(message);
  }
}

export function unreachable(): RequestError {
  return new RequestError('The server cannot be reached.', true);
}

export function requestErrorOf(error: CombinedError): RequestError {
  const [first] = error.graphQLErrors;
  const status = (error.response as Response | undefined)?.status ?? 0;
  const mayPass = status === 429 || status >= 502;
  if (first) return new RequestError(first.message, mayPass, mayPass || status === 500);
  return mayPass || status < 400
    ? unreachable()
    : new RequestError(`The server answered with status ${status}.`);
}

export function asRequestError(error: unknown): RequestError {
  if (error instanceof RequestError) return error;
  return new RequestError(error instanceof Error ? error.message : 'Something went wrong.');
}

async function fetchAsGuest(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const body = String(init?.body);
  const early = await earlyAnswer(body);
  if (early) return early;
  if (body.includes('"query":"mutation')) await session();
  // Only an order is timed: it is safe to send again, and a player is waiting for it.
  const isOrder = body.includes('"operationName":"GiveOrder"');
  return fetch(url, isOrder ? { ...init, signal: AbortSignal.timeout(ANSWER_WITHIN) } : init);
}

/** It keeps no cache: a battle's feed holds what is worth keeping. */
export const client = new Client({
  url: '/graphql',
  preferGetMethod: false,
  fetch: fetchAsGuest,
  exchanges: [fetchExchange],
});

function dataOf<Data>({ data, error }: OperationResult<Data>): Data {
  if (error) throw requestErrorOf(error);
  if (!data) throw new RequestError('The server sent an empty answer.');
  return data;
}

/** Runs a query once. It throws a `RequestError`. */
export async function read<Data, Variables extends AnyVariables>(
  document: DocumentInput<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  return dataOf(await client.query(document, variables));
}

/** A member of a result union. A mutation selects it under the alias `outcome`. */
export interface Outcome {
  __typename: string;
}

/** The members of a result union that are not failures. */
export type Success<Union> = Exclude<Union, { message: string }>;

/** For a mutation that is safe to repeat by itself, such as an order. It throws a `RequestError`. */
export async function changeWithoutKey<Data, Variables extends AnyVariables>(
  document: DocumentInput<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  return dataOf(await client.mutation(document, variables));
}

export function isLost(error: unknown): boolean {
  return asRequestError(error).inDoubt;
}

/**
 * Runs a mutation, and returns its outcome even if that is a failure. If its answer is lost, running it again does
 * not do it twice. It throws a `RequestError`.
 */
export function change<Result extends Outcome, Variables extends AnyVariables>(
  document: DocumentInput<{ outcome: Result }, Variables>,
  variables: Variables,
  url = '/graphql',
): Promise<Result> {
  const send = async (headers: Record<string, string>): Promise<Result> =>
    dataOf(await client.mutation(document, variables, { url, fetchOptions: { headers } })).outcome;
  return withKey(String(createRequest(document, {} as Variables).key), variables, send, isLost);
}

/** Like `change`, but a failure is thrown as a `RequestError` too. */
export async function succeed<Result extends Outcome, Variables extends AnyVariables>(
  document: DocumentInput<{ outcome: Result }, Variables>,
  variables: Variables,
  url?: string,
): Promise<Success<Result>> {
  const outcome = await change(document, variables, url);
  if ('message' in outcome) throw new RequestError(String(outcome.message));
  return outcome as Success<Result>;
}

/** Turns the failures in a result union into a `RequestError`. */
export function expected<Result extends Outcome, Name extends Result['__typename']>(
  outcome: Result,
  name: Name,
): Extract<Result, { __typename: Name }> {
  if (outcome.__typename === name) return outcome as Extract<Result, { __typename: Name }>;
  throw new RequestError('message' in outcome ? String(outcome.message) : 'The server would not do that.');
}
