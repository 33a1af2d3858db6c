import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { hasRole } from '../../identity/src/clubs/roles';
import { maySee } from '../../identity/src/clubs/visibility';
import type { GraphqlContext } from '../../platform/src/graphql/context';
import type { Caller } from '../../identity/src/guests/caller';
import { sponsorOf } from '../../identity/src/permissions/sponsors';
import type { Admission } from './keys/keys';
import type { EntrantRecord, Sheet } from './store/sheet';

/** Who comes to which competition, and with what key. */
export interface Visit {
  id: string;
  /** Null for the server itself. */
  caller: Caller | null;
  key?: string;
}

/** What a visitor is to a competition. */
export interface Viewer {
  isOrganiser: boolean;
  /** The key's entrant, or else the caller's own. */
  me: EntrantRecord | undefined;
  /** Whether `me` is known by his key. */
  byKey: boolean;
  byToken: boolean;
  /** What the visit's key admits by, if it works. */
  admission: Admission | undefined;
  /** What the keys that they are given rest on: their own right to read, or else their key. None for a widget. */
  right: Admission | undefined;
}

export function viewerIn({ head, entrants }: Sheet, caller: Caller | null, admission?: Admission): Viewer {
  const keyed = entrants.find((each) => each.id === admission?.entrantId);
  const guestId = caller?.onlySeat ? undefined : caller?.guest?.id;
  const own = entrants.find((each) => each.guestId === guestId);
  const sponsor = caller && (own !== undefined || maySee(caller, head)) ? sponsorOf(caller) : undefined;
  return {
    isOrganiser: !caller || hasRole(caller, head.clubId, 'organiser'),
    me: keyed ?? own,
    byKey: keyed !== undefined,
    byToken: caller?.token !== undefined,
    admission,
    right: sponsor ? { sponsor } : admission?.link === 'widget' ? undefined : admission,
  };
}

/** The competition and key that a request names, read as its permissions read them. */
export function namedIn(args: Record<string, unknown>): Omit<Visit, 'caller'> {
  const { competition, id = competition, key } = args;
  return { id: String(id), key: typeof key === 'string' ? key : undefined };
}

export const Visiting = createParamDecorator((_data: unknown, context: ExecutionContext): Visit => {
  if (context.getType() !== 'http') {
    const [, args, { caller }] = context.getArgs<[unknown, Record<string, unknown>, GraphqlContext]>();
    return { caller, ...namedIn(args) };
  }
  const { caller, query, params } = context.switchToHttp().getRequest<FastifyRequest>();
  return { caller, ...namedIn({ key: (query as { key?: unknown }).key, ...(params as object) }) };
});
