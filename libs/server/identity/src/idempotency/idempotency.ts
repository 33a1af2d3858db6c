import { Injectable, type CallHandler, type ExecutionContext } from '@nestjs/common';
import {
  conflict,
  Database,
  failed,
  malformedField,
  problemOf,
  Repeater,
  reportFault,
  RequestError,
  type Background,
  type Failure,
} from '@sandtable/server-platform';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Kind, OperationTypeNode, type GraphQLResolveInfo } from 'graphql';
import { setTimeout as sleep } from 'node:timers/promises';
import { from, lastValueFrom, type Observable } from 'rxjs';
import type { Caller } from '../callers/caller';
import { findKey, forgetOldKeys, keepAnswer, releaseKey, takeKey } from './key-store';
import { KeyTaken, keyWriter, withKey } from './key-transaction';
import { checkKey, contentHashOf, isUnguessable, KEY_HEADER, keyedRequestOf } from './keyed-request';
import type { KeyedRequest } from './keyed-request';
import { decryptAnswer, encryptAnswer, type StoredAnswer } from './stored-answer';

const HEADER = KEY_HEADER.toLowerCase();
const SWEEP_MS = 600_000;
const POLL_MS = 50;
/** A request that has stored nothing for this long, and has no answer, is taken to have died. */
const PATIENCE_MS = 5000;

const KEY_REUSED = conflict(
  'key-reused',
  'That idempotency key was used for another request, or with another token.',
);
const ANSWER_GONE = conflict(
  'already-done',
  'This was received before, and its answer cannot be given again. Look at what it did before you repeat it.',
);

/** What becomes of a reply just before it is sent. It returns the body to send. */
type Sending = (reply: FastifyReply, body: unknown) => Promise<unknown>;

function rolesOf({ account }: Caller): string[] {
  const inClubs = (account?.memberships ?? []).map(({ clubId, role }) => `${role} ${clubId}`);
  return account?.isAdministrator ? ['administrator', ...inClubs] : inClubs;
}

/** The HTTP request, if it changes something and carries a key. An order has a key of its own, in its input. */
function requestWithKey(context: ExecutionContext): FastifyRequest | undefined {
  const isRest = context.getType() === 'http';
  const request = isRest
    ? context.getArgByIndex<FastifyRequest>(0)
    : context.getArgByIndex<{ req?: FastifyRequest }>(2).req;
  if (request?.headers[HEADER] === undefined || ['GET', 'HEAD'].includes(request.method)) return undefined;
  const input = isRest ? request.body : context.getArgByIndex<{ input?: unknown }>(1).input;
  if (Object.hasOwn(input ?? {}, 'idempotencyKey')) return undefined;
  if (isRest) return request;

  const { operation, selectionSet } = context.getArgByIndex<GraphQLResolveInfo>(3).operation;
  if (operation !== OperationTypeNode.MUTATION) return undefined;
  const fields = selectionSet.selections.filter(
    (each) => each.kind !== Kind.FIELD || each.name.value !== '__typename',
  );
  if (fields.length === 1 && fields[0]?.kind === Kind.FIELD) return request;
  throw malformedField(KEY_HEADER, 'A request with a key holds one mutation, outside any fragment');
}

/** Does any change at most once for each `Idempotency-Key`, and gives a repeat the first answer. */
@Injectable()
export class Idempotency implements Background {
  private readonly sendings = new WeakMap<FastifyRequest, Sending>();
  private sweeper: Repeater | undefined;

  constructor(private readonly database: Database) {
    database.manager.dataSource.subscribers.push(keyWriter);
  }

  start(): void {
    this.sweeper = new Repeater(() => forgetOldKeys(this.database.manager), SWEEP_MS);
  }

  async stop(): Promise<void> {
    await this.sweeper?.stop();
  }

  watchAnswers(fastify: FastifyInstance): void {
    fastify.addHook('onSend', (request, reply, body, done) => {
      const sending = this.sendings.get(request);
      if (!sending) return done(null, body);
      this.sendings.delete(request);
      sending(reply, body).then(
        (sent) => done(null, sent),
        // The work is done, so the caller must still hear of it.
        (error: unknown) => (reportFault(error), done(null, body)),
      );
    });
  }

  /** Call it once the operation's permission has let the caller in: a repeat needs the same right. */
  handle(
    context: ExecutionContext,
    next: CallHandler,
    canReturn?: (why: Failure) => boolean,
  ): Observable<unknown> {
    const request = requestWithKey(context);
    if (!request) return next.handle();
    const refuse = (why: Failure): Failure => {
      if (canReturn?.(why)) return why;
      throw problemOf(why);
    };
    return from(this.once(request, () => lastValueFrom(next.handle()), refuse));
  }

  private async once(
    request: FastifyRequest,
    work: () => Promise<unknown>,
    refuse: (why: Failure) => Failure,
  ): Promise<unknown> {
    const { manager } = this.database;
    const [key, caller] = [String(request.headers[HEADER]), { ...request.caller }];
    checkKey(key, caller);
    const contentHash = await contentHashOf(request);
    const keyed = keyedRequestOf(caller, key, contentHash);
    const repeat = (earlier: StoredAnswer | Failure): Failure => {
      if (failed(earlier)) return refuse(earlier);
      this.sendings.set(request, async (reply) => resend(reply, earlier));
      // Nothing more is to be resolved. The stored answer takes this one's place.
      throw problemOf(ANSWER_GONE);
    };

    const earlier = await this.earlierAnswer(keyed, caller);
    if (earlier) return repeat(earlier);
    const [outcome] = await Promise.allSettled([withKey(keyed, work)]);
    if (outcome.status === 'fulfilled' && !failed(outcome.value) && (await takeKey(manager, keyed))) {
      // Signing up ends the guest's cookie, so if the new one is lost the retry comes from nobody.
      const isReplaced = caller.credential && caller.credential.id !== request.caller.credential?.id;
      const retrier = isReplaced && isUnguessable(key) ? { address: caller.address } : caller;
      const retried = retrier === caller ? keyed : keyedRequestOf(retrier, key, contentHash);
      if (retried !== keyed) await Promise.all([takeKey(manager, retried), releaseKey(manager, keyed)]);
      const guestId = request.caller.guest?.id ?? guestIn(outcome.value);
      this.sendings.set(request, (reply, body) => this.keep({ ...retried, guestId }, retrier, reply, body));
      return outcome.value;
    }
    // After a fault the key stays as the transactions have left it. A refusal stores nothing.
    if (outcome.status === 'rejected' && isFault(outcome.reason)) throw outcome.reason;
    await releaseKey(manager, keyed);
    const rival = await this.earlierAnswer(keyed, caller);
    if (rival) return repeat(rival);
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }

  /** It waits for an attempt that is still under way, in any process. */
  private async earlierAnswer(
    keyed: KeyedRequest,
    caller: Caller,
  ): Promise<StoredAnswer | Failure | undefined> {
    for (;;) {
      const used = await findKey(this.database.manager, keyed);
      if (!used) return undefined;
      if (used.fingerprint !== keyed.fingerprint) return KEY_REUSED;
      if (used.answer) {
        const answer = await decryptAnswer(used.answer, keyed.secret);
        const roles = rolesOf(caller);
        return answer.roles.every((role) => roles.includes(role)) ? answer : ANSWER_GONE;
      }
      if (used.isFinished || used.idleMs > PATIENCE_MS) return ANSWER_GONE;
      await sleep(POLL_MS);
    }
  }

  private async keep(
    keyed: KeyedRequest,
    caller: Caller,
    reply: FastifyReply,
    body: unknown,
  ): Promise<unknown> {
    const answer = {
      status: reply.statusCode,
      contentType: String(reply.getHeader('content-type')),
      cookies: [reply.getHeader('set-cookie') ?? []].flat().map(String),
      body: String(body),
      roles: rolesOf(caller),
    };
    const isWhole = typeof body === 'string' && reply.statusCode < 400;
    await keepAnswer(
      this.database.manager,
      keyed,
      isWhole ? await encryptAnswer(answer, keyed.secret) : null,
    );
    return body;
  }
}

function resend(reply: FastifyReply, { status, contentType, cookies, body }: StoredAnswer): string {
  reply.status(status).type(contentType).header('idempotent-replayed', 'true');
  if (cookies.length > 0) reply.header('set-cookie', cookies);
  return body;
}

function isFault(error: unknown): boolean {
  return !(error instanceof KeyTaken) && !(error instanceof RequestError && error.status < 500);
}

/** The guest that a caller with no identity has just made, with whom the answer is to be erased. */
function guestIn(result: unknown): string | null {
  return (result as { guest?: { id: string } } | undefined)?.guest?.id ?? null;
}
