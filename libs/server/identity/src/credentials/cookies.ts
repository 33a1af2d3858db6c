import { Injectable } from '@nestjs/common';
import { Database, forbidden, Settings } from '@sandtable/server-platform';
import type { IncomingMessage } from 'node:http';
import { SESSION_LIMITS } from './limits';

/** A browser keeps its guest's cookie beside its session's, and is that guest again after signing out. */
export type CookieKind = 'guest' | 'session';

export type SetCookie = (header: string) => void;

export const NEEDS_HTTP = forbidden('needs-http', 'A WebSocket cannot set a cookie. Send this over HTTP.');

/** Each `startSession` renews them. A guest's is the longest that browsers allow. */
const SECONDS: Record<CookieKind, number> = {
  guest: 400 * 24 * 3600,
  session: SESSION_LIMITS.ms / 1000,
};

@Injectable()
export class Cookies {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  read({ headers }: IncomingMessage, kind: CookieKind): string | undefined {
    return new RegExp(`(?:^|;) *${this.nameOf(kind)}=([\\w-]+)`).exec(headers.cookie ?? '')?.[1];
  }

  /** For Set-Cookie. With no token it removes the cookie. */
  header(kind: CookieKind, token = ''): string {
    const secure = this.settings.isHttps ? '; Secure' : '';
    return `${this.nameOf(kind)}=${token}; Max-Age=${token ? SECONDS[kind] : 0}; Path=/; HttpOnly; SameSite=Lax${secure}`;
  }

  /** Browsers share a cookie among a host's ports, so two servers there need different names. */
  private nameOf(kind: CookieKind): string {
    // The prefix stops a neighbouring subdomain from planting one.
    const prefix = this.settings.isHttps ? '__Host-' : '';
    return `${prefix}sandtable_${this.database.installation.slice(0, 8)}_${kind}`;
  }
}
