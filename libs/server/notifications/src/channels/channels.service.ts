import { Injectable } from '@nestjs/common';
import { personId, type Caller } from '@sandtable/server-identity';
import { conflict, Database, RateLimits, type Failure } from '@sandtable/server-platform';
import { choicesOf, choose } from '../inbox/choices';
import type { Choosing } from '../inbox/inbox.shapes';
import { ChannelSettings } from './channel-settings';
import type { NotificationSettings, PushSubscription } from './channels.shapes';
import { Pusher } from './pusher';

/** A browser has one subscription, and a subscription one owner: the last to give it. */
const FORGET_OTHERS = `DELETE FROM notification_route
  WHERE kind = 'push' AND subscription->>'endpoint' = $2 AND credential_id <> $1`;

const SUBSCRIBE = `INSERT INTO notification_route (guest_id, kind, credential_id, subscription) VALUES ($1, 'push', $2, $3)
  ON CONFLICT (credential_id) DO UPDATE SET subscription = $3, lease = NULL`;

/** What people choose about being told. */
@Injectable()
export class Channels {
  constructor(
    private readonly database: Database,
    private readonly settings: ChannelSettings,
    private readonly pusher: Pusher,
    private readonly rates: RateLimits,
  ) {}

  async settingsOf(caller: Caller): Promise<NotificationSettings> {
    const { manager } = this.database;
    const routes = await manager.query<{ kind: string }[]>(
      `SELECT kind FROM notification_route WHERE guest_id = $1 AND NOT is_off
         AND (credential_id = $2 OR kind = 'email' AND EXISTS (SELECT FROM account WHERE guest_id = $1 AND email IS NOT NULL))`,
      [personId(caller), caller.credential?.id],
    );
    return {
      choices: await choicesOf(manager, personId(caller)),
      pushKey: this.settings.push ? (await this.pusher.keys()).publicKey : null,
      isPushedHere: routes.some(({ kind }) => kind === 'push'),
      isMailed: Boolean(this.settings.smtpUrl) && routes.some(({ kind }) => kind === 'email'),
    };
  }

  async choose(caller: Caller, choosing: Choosing): Promise<NotificationSettings> {
    await choose(this.database.manager, personId(caller), choosing);
    return this.settingsOf(caller);
  }

  /** What happened while it was off is not sent afterwards. */
  async setMailed(caller: Caller, on: boolean): Promise<NotificationSettings | Failure> {
    const [, count] = await this.database.manager.query<[unknown, number]>(
      `UPDATE notification_route SET is_off = NOT $2, since = CASE WHEN is_off THEN now() ELSE since END
       WHERE guest_id = $1 AND kind = 'email'`,
      [personId(caller), on],
    );
    return on && count === 0
      ? conflict('no-address', 'Confirm an email address first.')
      : this.settingsOf(caller);
  }

  /** For the link in a mail. False if it is to an address that is no longer used. */
  async stopMail(token: string): Promise<boolean> {
    if (!/^[\w-]+$/.test(token)) return false;
    const [, count] = await this.database.manager.query<[unknown, number]>(
      'UPDATE notification_route SET is_off = true WHERE unsubscribe_token = $1',
      [token],
    );
    return count > 0;
  }

  async subscribe(caller: Caller, subscription: PushSubscription): Promise<NotificationSettings | Failure> {
    if (!this.settings.push) return conflict('push-off', 'Push is turned off on this server.');
    await this.rates.spend('webhooks', caller);
    const signal = AbortSignal.timeout(this.settings.times.lookupMs);
    // An early word for the user; each delivery checks again. An unknown name passes: the server may be offline.
    const destination = await this.pusher.destinationOf(new URL(subscription.endpoint), signal);
    if (destination.status === 'refused') return conflict('private-destination', destination.problem);
    await this.database.manager.transaction(async (manager) => {
      await manager.query(FORGET_OTHERS, [caller.credential?.id, subscription.endpoint]);
      await manager.query(SUBSCRIBE, [personId(caller), caller.credential?.id, JSON.stringify(subscription)]);
    });
    return this.settingsOf(caller);
  }

  async unsubscribe(caller: Caller): Promise<NotificationSettings> {
    await this.database.manager.query('DELETE FROM notification_route WHERE credential_id = $1', [
      caller.credential?.id,
    ]);
    return this.settingsOf(caller);
  }
}
