import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { NEEDS_HTTP } from '../accounts/account-store';
import { ACCOUNT_LIMITS } from '../accounts/limits';
import { failed, forbidden, type Failure } from '../../../platform/src/errors/failures';
import { RateLimits } from '../../../platform/src/fairness/rate-limits';
import { digest } from '../../../platform/src/secrets/secrets';
import { Database } from '../../../platform/src/database/database';
import { Settings } from '../../../platform/src/settings/settings';
import { guestOf, type Caller } from './caller';
import { become, holderOf, issueCredential } from './callers';
import { Cookies } from './cookies';
import { CredentialRow, GuestRow } from './guests.entities';
import type { Guest, GuestName, NewGuest } from './guests.shapes';

@Injectable()
export class Guests {
  constructor(
    private readonly database: Database,
    private readonly cookies: Cookies,
    private readonly rates: RateLimits,
    private readonly settings: Settings,
  ) {}

  async create({ address }: Caller, { name = null }: GuestName): Promise<NewGuest | Failure> {
    if (!this.settings.guestPlay)
      return forbidden('guests-off', 'Playing here takes an account. Sign in first.');
    await this.rates.spend('guests', { address });
    const guest = { id: randomUUID(), name };
    return this.database.manager.transaction(async (manager) => {
      await manager.insert(GuestRow, guest);
      return { guest, token: await issueCredential(manager, { guestId: guest.id }) };
    });
  }

  async startSession(
    caller: Caller,
    input: GuestName,
    setCookie?: (header: string) => void,
  ): Promise<Guest | Failure> {
    if (!setCookie) return NEEDS_HTTP;
    if (!caller.guest) {
      const created = await this.create(caller, input);
      if (failed(created)) return created;
      const { token } = created;
      become(caller, { ...(await holderOf(this.database.manager, digest(token))), cookie: token });
    }
    await this.renew(caller, setCookie);
    return input.name ? this.rename(caller, input) : guestOf(caller);
  }

  async rename(caller: Caller, { name = null }: GuestName): Promise<Guest | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    await this.database.manager.update(GuestRow, { id: guest.id }, { name });
    return { ...guest, name };
  }

  private async renew({ cookie, credential }: Caller, setCookie: (header: string) => void): Promise<void> {
    if (!cookie) return;
    const isSession = credential?.kind === 'session';
    setCookie(this.cookies.header(isSession ? 'session' : 'guest', cookie));
    if (!isSession) return;
    const expiresAt = new Date(Date.now() + ACCOUNT_LIMITS.sessionMs);
    await this.database.manager.update(CredentialRow, { tokenHash: credential.tokenHash }, { expiresAt });
  }
}
