import { Injectable } from '@nestjs/common';
import { canonical, digestOf, setupOf, type Entry } from '@sandtable/battle';
import type { Calibration } from '@sandtable/engine';
import { CALIBRATING, needsCalibration } from '@sandtable/review';
import {
  Database,
  isDatabaseDown,
  JobQueue,
  KeyedQueue,
  newToken,
  overdue,
  Repeater,
  reportFault,
  RequestError,
  Workers,
  type Background,
  type Share,
} from '@sandtable/server-platform';
import type { BattleRecord } from '../store/battle-store';
import { EntryStore } from '../store/entry-store';
import { logTextOf } from '../store/log-text';
import { coachSliceJob, type CoachTask, type Slice } from './coach-job';
import {
  calibrationOfScenario,
  claimRun,
  endRun,
  keepCalibration,
  renewRuns,
  type StoredCoaching,
} from './coaching-store';

/** Each visitor's share is well under `atOnce`, so that nobody can take every place. docs/host/limits.md states these. */
const RUNS = { jobs: 100, atOnce: 8, forVisitor: 3 };
const RENEW_MS = 500;

interface Run {
  battleId: string;
  visitor: string;
  progress: number;
  ended?: Promise<void>;
}

function outcomeOf(error: unknown): Partial<StoredCoaching> {
  if (isDatabaseDown(error)) return {};
  if (error instanceof RequestError) return error.code === 'stopping' ? {} : { problem: error.message };
  reportFault(error);
  return { problem: "Coaching the battle failed. The server's log says why." };
}

/** The coachings that this process is working out. Their progress is in the database, where every process reads it. */
@Injectable()
export class CoachRuns implements Background {
  private readonly runs = new Set<Run>();
  private readonly queue = new JobQueue(RUNS);
  /** A round of a tournament ends many battles of one scenario together, and only the first need calibrate it. */
  private readonly calibrating = new KeyedQueue();
  private renewer: Repeater | undefined;

  constructor(
    private readonly database: Database,
    private readonly entries: EntryStore,
    private readonly workers: Workers,
  ) {}

  start(): void {
    this.renewer = new Repeater(async () => {
      if (this.runs.size > 0) await renewRuns(this.database.manager, [...this.runs]);
    }, RENEW_MS);
  }

  /** The workers have stopped by now, so each run ends with its next slice. */
  async stop(): Promise<void> {
    await Promise.all([this.queue.close(), this.renewer?.stop()]);
    await Promise.all([...this.runs].map(({ ended }) => ended));
  }

  /** Begins a run, unless some process has one. It does not wait for the end. */
  async begin(record: BattleRecord, share: Share): Promise<void> {
    const run: Run = { battleId: record.id, visitor: share.owners.join(' '), progress: 0 };
    const own = [...this.runs].filter(({ visitor }) => visitor === run.visitor);
    if (new Set(own.map(({ battleId }) => battleId)).add(record.id).size > RUNS.forVisitor) {
      const message = `The coach is already working on ${RUNS.forVisitor} battles for you. Try again when one is done.`;
      throw new RequestError(429, 'rate-limit', message, { retryAfter: 10 });
    }
    // It counts from now, so that requests which arrive together cannot pass the limit.
    this.runs.add(run);
    const { manager } = this.database;
    const claiming = claimRun(manager, record.id);
    run.ended = claiming
      .catch(() => false)
      .then(async (isOurs) => {
        if (!isOurs) return;
        const outcome = await this.queue
          .inTurn(coachSliceJob.what, share, () => this.work(record, share, run))
          .catch(outcomeOf);
        await endRun(manager, record.id, outcome);
      })
      .catch(reportFault)
      .finally(() => this.runs.delete(run));
    await claiming;
  }

  private async work(record: BattleRecord, share: Share, run: Run): Promise<Partial<StoredCoaching>> {
    const calibration = await this.calibrate(record, share, run);
    const task = async (): Promise<CoachTask> => ({
      log: await logTextOf(this.entries, record),
      calibration,
    });
    const from = run.progress;
    return { content: await this.inSlices(task, share, (done) => (run.progress = from + (1 - from) * done)) };
  }

  private async calibrate(
    { id, ruleset }: BattleRecord,
    share: Share,
    run: Run,
  ): Promise<Calibration | null> {
    const [first] = await this.entries.between(id, 0, 1);
    const setup = setupOf(first as Entry);
    if (!needsCalibration(ruleset, setup)) return null;
    const { manager } = this.database;
    const digest = digestOf(canonical([ruleset.id, setup.rulesVersion, setup.scenario, setup.pack]));
    const task = async (): Promise<CoachTask> => ({ ruleset: ruleset.id, setup });
    return this.calibrating.run(digest, async () => {
      const json =
        (await calibrationOfScenario(manager, digest)) ??
        (await this.inSlices(task, share, (done) => (run.progress = CALIBRATING * done)));
      await keepCalibration(manager, id, digest, json);
      return JSON.parse(json) as Calibration | null;
    });
  }

  /** It gives the task's answer as JSON. */
  private async inSlices(
    gather: () => Promise<CoachTask>,
    share: Share,
    onProgress: (done: number) => void,
  ): Promise<string> {
    const id = newToken();
    for (let last: Slice = { status: 'lost' }; ;) {
      const needsTask: boolean = last.status === 'lost';
      last = await this.workers.runWith(coachSliceJob, share, async () => ({
        id,
        task: needsTask ? await gather() : undefined,
      }));
      if (last.status === 'done') return last.json;
      if (last.status === 'overdue') throw overdue(coachSliceJob.what, last.limitMs / 1000);
      if (last.status === 'working') onProgress(last.progress);
    }
  }
}
