import { Injectable } from '@nestjs/common';
import {
  Database,
  digest,
  failed,
  forbidden,
  RateLimits,
  Settings,
  type Failure,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import { NEEDS_HTTP, type SetCookie } from '../credentials/cookies';
import { guestOf, replaceIdentity, type Caller, type Guest } from '../callers/caller';
import { holderOf } from '../credentials/find-callers';
import { issueCredential } from '../credentials/credential-store';
import { Sessions } from '../credentials/sessions';
import { GuestRow } from './guests.entities';
import type { GuestName, NewGuest } from './guests.shapes';

@Injectable()
export class Guests {
  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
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

  async startSession(caller: Caller, input: GuestName, setCookie?: SetCookie): Promise<Guest | Failure> {
    if (!setCookie) return NEEDS_HTTP;
    if (!caller.guest) {
      const created = await this.create(caller, input);
      if (failed(created)) return created;
      const { token } = created;
      replaceIdentity(caller, { ...(await holderOf(this.database.manager, digest(token))), cookie: token });
    }
    await this.sessions.renew(caller, setCookie);
    return input.name ? this.rename(caller, input) : guestOf(caller);
  }

  async rename(caller: Caller, { name = null }: GuestName): Promise<Guest | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    await this.database.manager.update(GuestRow, { id: guest.id }, { name });
    return { ...guest, name };
  }
}
