import { Injectable } from '@nestjs/common';

import { randomUUID } from 'node:crypto';
import { failed, forbidden, type Failure } from '../common/failures';
import { RateLimits } from '../common/rate-limits';
import { digest, newToken } from '../common/secrets';
import { Database } from '../database/database';
import { guestOf, type Caller } from './caller';
import { Credentials } from './credentials';
import { CredentialRow, GuestRow } from './guests.entities';
import type { Guest, GuestName, NewGuest } from './guests.shapes';

@Injectable()
export class Guests {
  constructor(
    private readonly database: Database,
    private readonly credentials: Credentials,
    private readonly rates: RateLimits,
  ) {}

  async create({ address }: Caller, { name = null }: GuestName): Promise<NewGuest> {
    await this.rates.spend('guests', { address });
    const guest = { id: randomUUID(), name };
    const token = newToken();
    await this.database.manager.transaction(async (manager) => {
      await manager.insert(GuestRow, guest);
      await manager.insert(CredentialRow, { tokenHash: digest(token), guestId: guest.id });
    });
    return { guest, token };
  }

  async startSession(
    caller: Caller,
    input: GuestName,
    setCookie?: (header: string) => void,
  ): Promise<Guest | Failure> {
    if (!setCookie)
      return forbidden('needs-http', 'A WebSocket cannot set a cookie. Start the session over HTTP.');
    if (!caller.guest) {
      const { guest, token } = await this.create(caller, input);
      // The rest of this request is the new guest's too.
      Object.assign(caller, { guest, cookie: token });
    }
    if (caller.cookie) setCookie(this.credentials.cookieHeader(caller.cookie));
    return input.name ? this.rename(caller, input) : guestOf(caller);
  }

  async rename(caller: Caller, { name = null }: GuestName): Promise<Guest | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    await this.database.manager.update(GuestRow, { id: guest.id }, { name });
    return { ...guest, name };
  }
}
