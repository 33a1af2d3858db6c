import { Inject, Injectable } from '@nestjs/common';
import { HOUR_MS } from '@sandtable/battle';
import { SERVER_OPTIONS, type Environment } from '@sandtable/server-platform';
import { isIP } from 'node:net';
import { hostOf } from '../sending/addresses';
import { SENDING_TIMES } from '../sending/attempts';

const CHANNEL_TIMES = {
  ...SENDING_TIMES,
  pollMs: 1000,
  /** A mail server may take its time over a greeting or a scan, and an attempt that is cut short may arrive twice. */
  mailAnswerMs: 60_000,
  leaseMs: 90_000,
  /** Hourly for three days. Whatever is new waits for the next attempt too, so no pause may be longer. */
  retriesMs: [...SENDING_TIMES.retriesMs.filter((ms) => ms < HOUR_MS), ...Array<number>(72).fill(HOUR_MS)],
};

export interface ChannelOptions extends Pick<
  Environment,
  'smtpUrl' | 'mailFrom' | 'push' | 'webhooks' | 'publicUrl'
> {
  channelTimes?: Partial<typeof CHANNEL_TIMES>;
}

/** The options, with their defaults. */
@Injectable()
export class ChannelSettings {
  readonly smtpUrl: string | undefined;
  readonly mailFrom: string;
  readonly push: boolean;
  /** Whom a push service may write to about this server. It takes only https and mailto. */
  readonly contact: string;
  readonly times: typeof CHANNEL_TIMES;

  constructor(@Inject(SERVER_OPTIONS) options: ChannelOptions) {
    const site = new URL(options.publicUrl ?? 'http://localhost');
    const domain = isIP(hostOf(site)) ? 'localhost' : site.hostname;
    this.smtpUrl = options.smtpUrl;
    this.mailFrom = options.mailFrom ?? `sandtable@${domain}`;
    // A host who wants no requests to addresses of users' choosing wants neither.
    this.push = options.push ?? options.webhooks ?? true;
    this.contact = site.protocol === 'https:' ? site.origin : `mailto:${this.mailFrom}`;
    this.times = { ...CHANNEL_TIMES, ...options.channelTimes };
  }
}
