import { Injectable } from '@nestjs/common';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 30];

/**
 * One server's Prometheus metrics, each named `sandtable_NAME` and listed in docs/host/hosting.md.
 * A label's values must come from a short, fixed list: never an id, or anything that a client sent.
 */
@Injectable()
export class Metrics {
  readonly registry = new Registry();

  counter<Label extends string = never>(
    name: `${string}_total`,
    help: string,
    labelNames: Label[] = [],
  ): Counter<Label> {
    return new Counter({ name: `sandtable_${name}`, help, labelNames, registers: [this.registry] });
  }

  timer<Label extends string = never>(
    name: `${string}_seconds`,
    help: string,
    labelNames: Label[] = [],
  ): Histogram<Label> {
    return new Histogram({
      name: `sandtable_${name}`,
      help,
      labelNames,
      buckets: SECONDS,
      registers: [this.registry],
    });
  }

  /** `read` runs only when the metrics are fetched. If it fails, as it may with the database down, the value is NaN. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name: `sandtable_${name}`,
      help,
      registers: [this.registry],
      async collect() {
        this.set(
          await Promise.resolve()
            .then(read)
            .catch(() => NaN),
        );
      },
    });
  }
}
