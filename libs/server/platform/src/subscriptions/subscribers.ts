import { Injectable } from '@nestjs/common';
import type { Counter } from 'prom-client';
import { Metrics } from '../metrics/metrics';
import { Settings } from '../settings/settings';

/** A connection that the server writes to unasked. */
export interface Subscriber {
  readonly channel: 'websocket' | 'sse';
  /** Says whether it has kept reading since the last heartbeat, and prepares for the next. */
  answersHeartbeat(): boolean;
  drop(): void;
}

/** Drops subscribers that have stopped reading. One timer serves them all, so a message costs nothing here. */
@Injectable()
export class Subscribers {
  private readonly present = new Set<Subscriber>();
  private readonly dropped: Counter<'channel'>;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly settings: Settings,
    metrics: Metrics,
  ) {
    metrics.gauge('subscribers', 'Open WebSockets and event streams.', () => this.present.size);
    this.dropped = metrics.counter('subscribers_dropped_total', 'Subscribers that stopped reading.', [
      'channel',
    ]);
  }

  add(subscriber: Subscriber): void {
    this.present.add(subscriber);
    this.timer ??= setInterval(() => this.checkHeartbeats(), this.settings.heartbeatMs).unref();
  }

  remove(subscriber: Subscriber): void {
    this.present.delete(subscriber);
    if (this.present.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private checkHeartbeats(): void {
    for (const subscriber of this.present) {
      if (subscriber.answersHeartbeat()) continue;
      this.remove(subscriber);
      this.dropped.inc({ channel: subscriber.channel });
      subscriber.drop();
    }
  }
}
