// A key's row is written in the very transaction that does its request's work, whichever service opens it.
// So a crash leaves both or neither, and of two attempts at once the second is rolled back.
import { RequestError } from '@sandtable/server-platform';
import { AsyncLocalStorage } from 'node:async_hooks';
import type { EntityManager, EntitySubscriberInterface } from 'typeorm';
import { takeKey } from './key-store';
import type { KeyedRequest } from './keyed-request';

const WRITE = /^\s*(WITH\b.*\b)?(INSERT INTO|UPDATE \S+ SET|DELETE FROM)\s/s;

export class KeyTaken extends RequestError {
  constructor() {
    super(503, 'busy', 'Another request is using that idempotency key. Try again.', { retryAfter: 1 });
  }
}

const current = new AsyncLocalStorage<KeyedRequest | undefined>();
/** A timer that a request has set inherits its context, and may outlast it. */
const running = new Set<KeyedRequest | undefined>();

export async function withKey<Result>(request: KeyedRequest, work: () => Promise<Result>): Promise<Result> {
  running.add(request);
  try {
    return await current.run(request, work);
  } finally {
    running.delete(request);
    // Before Node 24, following a context slows every promise in the process, orders' included.
    if (running.size === 0) current.disable();
  }
}

/** For writes that only prepare the work, unseen, so that a retry after a crash may safely do them again. */
export function withoutKey<Result>(work: () => Promise<Result>): Promise<Result> {
  return current.getStore() ? current.run(undefined, work) : work();
}

async function takeCurrentKey(manager: EntityManager, ifWritten: boolean): Promise<void> {
  const request = current.getStore() as KeyedRequest;
  if (!(await withoutKey(() => takeKey(manager, request, { ifWritten })))) throw new KeyTaken();
}

const isKeyed = (): boolean => running.has(current.getStore());

export const keyWriter: EntitySubscriberInterface = {
  beforeTransactionCommit: ({ manager }) => (isKeyed() ? takeCurrentKey(manager, true) : undefined),
  // A lone statement commits by itself, so the key goes first: a crash in between can make no double.
  beforeQuery: ({ manager, queryRunner, query }) =>
    isKeyed() && !queryRunner.isTransactionActive && WRITE.test(query)
      ? takeCurrentKey(manager, false)
      : undefined,
};
