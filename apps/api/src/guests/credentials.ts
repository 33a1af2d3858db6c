import { Injectable } from '@nestjs/common';
import type { Seat } from '@sandtable/battle';
import type { IncomingMessage } from 'node:http';
import { RateLimits } from '../common/rate-limits';
import { RequestError } from '../common/request-error';
import { digest, newToken } from '../common/secrets';
import { Database } from '../database/database';
import { LiveAccess } from '../permissions/live-access';
import { Settings } from '../settings';
import type { Caller } from './caller';
import { holderOf } from './callers';
import { Cookies } from './cookies';
import { CredentialRow } from './guests.entities';

/** Turns cookies and bearer tokens into callers. */
@Injectable()
export class Credentials {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly rates: RateLimits,
    private readonly cookies: Cookies,
    private readonly live: LiveAccess,
  ) {}

  /** Identifies one request or WebSocket operation, and counts it. */
  async admit(request: IncomingMessage, authorization = request.headers.authorization): Promise<Caller> {
    // Other schemes belong to a proxy in front.
    const bearer = /^Bearer\s*(.*)$/i.exec(authorization ?? '')?.[1];
    if (bearer === undefined && !this.isSameOrigin(request)) {
      throw new RequestError(403, 'foreign-origin', 'A page of another site must send a bearer token.');
    }
    const found = bearer === undefined ? await this.byCookie(request) : await this.byToken(bearer);
    const caller = {
      ...found,
      address: request.socket.remoteAddress ?? '',
      agent: request.headers['user-agent'],
    };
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
    await this.live.recheck(guestId);
    return token;
  }

  private async byCookie(request: IncomingMessage): Promise<Partial<Caller> | undefined> {
    for (const kind of ['session', 'guest'] as const) {
      const cookie = this.cookies.read(request, kind);
      const found = cookie && (await this.byToken(cookie));
      if (found) return { ...found, cookie };
    }
    return undefined;
  }

  private async byToken(token: string): Promise<Partial<Caller> | undefined> {
    const holder = await holderOf(this.database.manager, digest(token));
    if (!holder) return undefined;
    const { hasAccount, ...found } = holder;
    if (hasAccount || this.settings.guestPlay) return found;
    return found.onlySeat ? {} : { barredGuest: found.guest };
  }

  /** Browsers send Origin with every POST and WebSocket, and let no page forge any of these headers. */
  private isSameOrigin({ headers }: IncomingMessage): boolean {
    const { origin, host } = headers;
    if (origin === undefined || origin === this.settings.publicUrl?.origin) return true;
    return URL.canParse(origin) && [host, headers['x-forwarded-host']].includes(new URL(origin).host);
  }
}
