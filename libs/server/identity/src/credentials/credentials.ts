import { Injectable } from '@nestjs/common';
import type { Seat } from '@sandtable/battle';
import {
  Allowances,
  Batcher,
  Database,
  digest,
  isCrossOrigin,
  RateLimits,
  reportFault,
  RequestError,
  Settings,
} from '@sandtable/server-platform';
import type { IncomingMessage } from 'node:http';
import { LiveAccess } from './live-access';
import { newTokenText } from './token-text';
import type { Caller } from '../callers/caller';
import { holdersOf } from './find-callers';
import { Cookies } from './cookies';

/** Turns cookies and bearer tokens into callers. */
@Injectable()
export class Credentials {
  private readonly holders = new Batcher((hashes: string[]) => holdersOf(this.database.manager, hashes));

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly rates: RateLimits,
    private readonly cookies: Cookies,
    private readonly live: LiveAccess,
    private readonly allowances: Allowances,
  ) {}

  /** Identifies one request or WebSocket operation, and counts it. */
  async admit(request: IncomingMessage, authorization = request.headers.authorization): Promise<Caller> {
    // Other schemes belong to a proxy in front.
    const bearer = /^Bearer\s*(.*)$/i.exec(authorization ?? '')?.[1];
    const address = this.settings.clientAddressOf(request);
    const shown = digest(bearer ?? request.headers.cookie ?? address);
    const found = await this.allowances.admission.letIn(address, shown, () =>
      bearer === undefined ? this.byCookie(request) : this.byToken(bearer),
    );
    const caller: Caller = { ...found, bearer, shown, address, agent: request.headers['user-agent'] };
    await this.rates.spend('requests', caller);
    if (bearer !== undefined && !found)
      throw new RequestError(401, 'unknown-token', 'That token is wrong, has expired or has been revoked.');
    if (caller.token?.isUseNoted === false) this.noteUse(caller);
    return caller;
  }

  /** Replaces any earlier token of that seat. */
  async issueForSeat(guestId: string, battleId: string, seat: Seat): Promise<string> {
    const { token, tokenHash, hint } = newTokenText('seat');
    await this.database.manager.query(
      `INSERT INTO credential (kind, scopes, token_hash, hint, guest_id, battle_id, seat)
       VALUES ('seat', '{read,play}', $1, $2, $3, $4, $5)
       ON CONFLICT (battle_id, seat) DO UPDATE
       SET token_hash = $1, hint = $2, guest_id = $3, id = DEFAULT, created_at = DEFAULT, last_used_at = NULL`,
      [tokenHash, hint, guestId, battleId, seat],
    );
    await this.live.recheck(guestId);
    return token;
  }

  private async byCookie(request: IncomingMessage): Promise<Partial<Caller> | undefined> {
    if (isCrossOrigin(request, this.settings.publicUrl)) return { isForeignPage: true };
    for (const kind of ['session', 'guest'] as const) {
      const cookie = this.cookies.read(request, kind);
      const found = cookie && (await this.byToken(cookie));
      if (found) return { ...found, cookie };
    }
    return undefined;
  }

  private async byToken(token: string): Promise<Partial<Caller> | undefined> {
    const holder = await this.holders.run(digest(token));
    if (!holder) return undefined;
    const { hasAccount, ...found } = holder;
    if (hasAccount || !found.guest || this.settings.guestPlay) return found;
    return found.onlySeat ? {} : { barredGuest: found.guest };
  }

  /** No request waits for it. */
  private noteUse({ credential }: Caller): void {
    this.database.manager
      .query('UPDATE credential SET last_used_at = now() WHERE id = $1', [credential?.id])
      .catch(reportFault);
  }
}
