import { Injectable } from '@nestjs/common';
import { Database, digest, isUuid, notFound, type Deleted, type Failure } from '@sandtable/server-platform';
import { type EntityManager } from 'typeorm';
import { replaceIdentity, personId, type Caller } from '../callers/caller';
import { Cookies, type SetCookie } from './cookies';
import { issueCredential } from './credential-store';
import { CredentialRow } from './credential.entities';
import { holderOf } from './find-callers';
import { SESSION_LIMITS } from './limits';
import { LiveAccess } from './live-access';
import type { Session } from './sessions.shapes';

// In each list an earlier name's agent also claims to be a later one.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  Linux: /Linux/,
};

/** Enough for a person to tell their sessions apart, and no more. */
export function browserNameOf(agent = ''): string {
  const [browser = 'A browser', system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([, pattern]) => pattern.test(agent))?.[0],
  );
  return system ? `${browser} on ${system}` : browser;
}

/** What a transaction that signs somebody in leaves for after its commit. */
export interface OpenedSession {
  guestId: string;
  token: string;
  /** The new cookie of a guest who stays behind. */
  guestToken?: string;
}

/** Every sign-in gets a new token, and the session that it came with ends. */
export async function openSession(
  manager: EntityManager,
  caller: Caller,
  guestId: string,
): Promise<OpenedSession> {
  const { credential, agent } = caller;
  if (credential?.kind === 'session')
    await manager.delete(CredentialRow, { tokenHash: credential.tokenHash });
  await manager.query(
    `DELETE FROM credential WHERE id IN (SELECT id FROM credential WHERE guest_id = $1 AND kind = 'session'
                                         ORDER BY expires_at DESC OFFSET $2)`,
    [guestId, SESSION_LIMITS.browsers - 1],
  );
  const expiresAt = new Date(Date.now() + SESSION_LIMITS.ms);
  const token = await issueCredential(manager, {
    guestId,
    kind: 'session',
    label: browserNameOf(agent),
    expiresAt,
  });
  return { guestId, token };
}

/** The browsers that are signed in to an account. */
@Injectable()
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly cookies: Cookies,
    private readonly live: LiveAccess,
  ) {}

  /** After the commit: sets the cookies, and ends the subscriptions of whatever was revoked. */
  async enter(
    caller: Caller,
    { guestId, token, guestToken }: OpenedSession,
    setCookie: SetCookie,
  ): Promise<void> {
    const before = caller.guest?.id;
    setCookie(this.cookies.header('session', token));
    if (guestToken) setCookie(this.cookies.header('guest', guestToken));
    replaceIdentity(caller, { ...(await holderOf(this.database.manager, digest(token))), cookie: token });
    for (const id of new Set([guestId, before ?? guestId])) await this.live.recheck(id);
  }

  /** Extends the cookie that the request came with, and its session. */
  async renew({ cookie, credential }: Caller, setCookie: SetCookie): Promise<void> {
    if (!cookie) return;
    const isSession = credential?.kind === 'session';
    setCookie(this.cookies.header(isSession ? 'session' : 'guest', cookie));
    if (!isSession) return;
    const expiresAt = new Date(Date.now() + SESSION_LIMITS.ms);
    await this.database.manager.update(CredentialRow, { tokenHash: credential.tokenHash }, { expiresAt });
  }

  /** After the caller's credential has been deleted. */
  async leave(caller: Caller, setCookie?: SetCookie): Promise<void> {
    const id = personId(caller);
    if (caller.cookie) setCookie?.(this.cookies.header(caller.account ? 'session' : 'guest'));
    replaceIdentity(caller, {});
    await this.live.recheck(id);
  }

  async list(caller: Caller): Promise<Session[]> {
    return this.database.manager.query(
      `SELECT id, coalesce(label, '') AS label, id = $2 AS "isCurrent",
         round(extract(epoch FROM created_at) * 1000)::float8 AS "createdAt"
       FROM credential WHERE guest_id = $1 AND kind = 'session' AND (expires_at IS NULL OR expires_at > now())
       ORDER BY created_at DESC`,
      [personId(caller), caller.credential?.id],
    );
  }

  /** With no id, the one that the request came by. */
  async end(
    caller: Caller,
    id = caller.credential?.id ?? '',
    setCookie?: SetCookie,
  ): Promise<Deleted | Failure> {
    const guestId = personId(caller);
    const [, count] = isUuid(id)
      ? await this.database.manager.query<[unknown, number]>(
          `DELETE FROM credential WHERE id = $1 AND guest_id = $2 AND kind = 'session'`,
          [id, guestId],
        )
      : [];
    if (!count) return notFound('session');
    await (id === caller.credential?.id ? this.leave(caller, setCookie) : this.live.recheck(guestId));
    return { id };
  }
}
