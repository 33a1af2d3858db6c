import { Injectable } from '@nestjs/common';
import { Database, digest } from '@sandtable/server-platform';
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import { mayBeReached } from '../sending/addresses';
import { unanswered, type AttemptOutcome } from '../sending/attempts';
import { Destinations, type Destination } from '../sending/destinations';
import { outcomeOfError, outcomeOfStatus } from '../sending/http-outcomes';
import { post } from '../sending/post';
import { ChannelSettings } from './channel-settings';
import type { PushSubscription } from './channels.shapes';
import type { PushMessage } from './gathering';

/** How long a push service keeps a message for a phone that is switched off. */
const KEPT_SECONDS = 86_400;
const KEYS = 'SELECT public_key AS "publicKey", private_key AS "privateKey" FROM push_key';

/** Web Push. The library encrypts and signs, and the request goes out as a webhook's does. */
@Injectable()
export class Pusher {
  constructor(
    private readonly database: Database,
    private readonly destinations: Destinations,
    private readonly settings: ChannelSettings,
  ) {}

  /** They are made when first needed, and kept in the database for every process and backup. */
  async keys(): Promise<VapidKeys> {
    const { manager } = this.database;
    const [known] = await manager.query<VapidKeys[]>(KEYS);
    if (known) return known;
    const { publicKey, privateKey } = generateVAPIDKeys();
    await manager.query(
      'INSERT INTO push_key (public_key, private_key) VALUES ($1, $2) ON CONFLICT DO NOTHING',
      [publicKey, privateKey],
    );
    return this.keys();
  }

  /** Plain http is only for a push service in the host's own networks. */
  async destinationOf(url: URL, signal: AbortSignal): Promise<Destination> {
    const destination = await this.destinations.of(url, signal);
    const isPublic =
      destination.status === 'allowed' && destination.addresses.some((each) => mayBeReached(each));
    return isPublic && url.protocol !== 'https:'
      ? { status: 'refused', problem: 'A push service must use https.' }
      : destination;
  }

  async send(
    { endpoint, ...keys }: PushSubscription,
    message: PushMessage,
    signal: AbortSignal,
  ): Promise<AttemptOutcome> {
    const url = new URL(endpoint);
    const destination = await this.destinationOf(url, signal);
    if (destination.status !== 'allowed') return unanswered(destination.problem);
    const { headers, body } = generateRequestDetails({ endpoint, keys }, JSON.stringify(message), {
      vapidDetails: { subject: this.settings.contact, ...(await this.keys()) },
      TTL: KEPT_SECONDS,
      urgency: 'high',
      // A newer message replaces one that still waits. The service must not learn what it is about.
      topic: digest(keys.auth + message.tag).slice(0, 32),
    });
    return post({
      url,
      userAgent: 'Sandtable',
      headers,
      body,
      addresses: destination.addresses,
      signal,
    }).then(
      (answer) => ({ ...outcomeOfStatus(answer), isGone: [404, 410].includes(answer.status) }),
      outcomeOfError,
    );
  }
}
