import { Injectable } from '@nestjs/common';
import type { Seat } from '@sandtable/battle';
import type { IncomingMessage } from 'node:http';
import { RateLimits } from '../common/rate-limits';
import { RequestError } from '../common/request-error';
import { digest, newToken } from '../common/secrets';
import { Database } from '../database/database';
import { Settings } from '../settings';
import type { Caller } from './caller';
import { holderOf } from './callers';
import { CredentialRow } from './guests.entities';

/** The longest that browsers keep a cookie. Each `startSession` renews it. */
const COOKIE_SECONDS = 400 * 24 * 3600;

/** Turns cookies and bearer tokens into callers. */
@Injectable()
export class Credentials {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly rates: RateLimits,
  ) {}

  /** Identifies one request or WebSocket operation, and counts it. */
  async admit(request: IncomingMessage, authorization = request.headers.authorization): Promise<Caller> {
    const address = request.socket.remoteAddress ?? '';
    // Other schemes belong to a proxy in front.
    const bearer = /^Bearer\s*(.*)$/i.exec(authorization ?? '')?.[1];
    if (bearer === undefined && !this.isSameOrigin(request)) {
      throw new RequestError(403, 'foreign-origin', 'A page of another site must send a bearer token.');
    }
    const cookie = bearer === undefined ? this.cookieOf(request) : undefined;
    const token = bearer ?? cookie;
    const found = token ? await holderOf(this.database.manager, digest(token)) : undefined;
    const caller: Caller = found ? { ...found, address, cookie } : { address };
    await this.rates.spend('requests', caller);
    if (bearer !== undefined && !found)
      throw new RequestError(401, 'unknown-token', 'This server does not know that token.');
    return caller;
  }

  /** Replaces any earlier token of that seat. */
  async issueForSeat(guestId: string, battleId: string, seat: Seat): Promise<string> {
    const token = newToken();
    const row = { tokenHash: digest(token), guestId, battleId, seat };
    await this.database.manager.upsert(CredentialRow, row, ['battleId', 'seat']);
    return token;
  }

  cookieHeader(token: string): string {
    const secure = this.settings.isHttps ? '; Secure' : '';
    return `${this.cookieName}=${token}; Max-Age=${COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax${secure}`;
  }

  /** Browsers share a cookie among a host's ports, so two servers there need different names. */
  private get cookieName(): string {
    return `sandtable_${this.database.installation.slice(0, 8)}`;
  }

  private cookieOf({ headers }: IncomingMessage): string | undefined {
    return new RegExp(`(?:^|;) *${this.cookieName}=([\\w-]+)`).exec(headers.cookie ?? '')?.[1];
  }

  /** Browsers send Origin with every POST and WebSocket, and let no page forge any of these headers. */
  private isSameOrigin({ headers }: IncomingMessage): boolean {
    const { origin, host } = headers;
    if (origin === undefined || origin === this.settings.publicUrl?.origin) return true;
    return URL.canParse(origin) && [host, headers['x-forwarded-host']].includes(new URL(origin).host);
  }
}
