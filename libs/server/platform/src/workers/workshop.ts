import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Background } from '../common/background';
import { Metrics } from '../metrics/metrics';
import { RULESETS } from '../../../../../apps/api/src/rulesets';
import { Settings } from '../settings/settings';
import type { Share } from './job-queue';
import {
  JOBS,
  LANES,
  perform,
  type InputOf,
  type JobName,
  type LaneName,
  type OutputOf,
  type Task,
} from './jobs';
import { Lane } from './lane';

/** Does heavy work in other threads, so that it holds up nobody's orders. Never wait for it in a transaction. */
@Injectable()
export class Workshop implements Background, OnModuleDestroy {
  private readonly lanes = Object.fromEntries(
    Object.entries(LANES).map(([name, limits]) => [name, new Lane(limits)]),
  ) as Record<LaneName, Lane>;

  constructor(
    private readonly settings: Settings,
    metrics: Metrics,
  ) {
    metrics.gauge('jobs_queued', 'Jobs that are waiting for a worker thread, or running in one.', () =>
      Object.values(this.lanes).reduce((sum, { length }) => sum + length, 0),
    );
  }

  /**
   * The threads' bundle, which the build puts beside the server's. A thread can load neither TypeScript nor
   * a ruleset that was not built in, so tests have none, and their jobs take turns on the main thread.
   */
  script(): URL | undefined {
    const isBuilt = !import.meta.url.endsWith('.ts') && this.settings.rulesets === RULESETS;
    return isBuilt ? new URL('workshop-thread.mjs', import.meta.url) : undefined;
  }

  start(): void {}

  /** The rules stop at once, having stored nothing. The other lanes' requests are given time to end. */
  async stop(): Promise<void> {
    const { bots, quickRules, slowRules } = this.lanes;
    await Promise.all([bots, quickRules, slowRules].map((lane) => lane.close()));
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map((lane) => lane.close()));
  }

  run<Name extends JobName>(name: Name, share: Share, input: InputOf<Name>): Promise<OutputOf<Name>> {
    return this.runWith(name, share, () => input);
  }

  /** Gathers the input only when the job's turn has come, so that a long queue holds little memory. */
  runWith<Name extends JobName>(
    name: Name,
    share: Share,
    gather: () => InputOf<Name> | Promise<InputOf<Name>>,
  ): Promise<OutputOf<Name>> {
    const { lane, what } = JOBS[name];
    return this.lanes[lane].inTurn(what, share, async (): Promise<OutputOf<Name>> => {
      const task: Task<Name> = { name, input: await gather() };
      const script = this.script();
      return script ? this.lanes[lane].inThread(what, script, task) : perform(task, this.settings.rulesets);
    });
  }
}
