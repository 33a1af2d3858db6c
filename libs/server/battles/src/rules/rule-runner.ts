import { Injectable } from '@nestjs/common';
import type { Battle, Ruleset } from '@sandtable/battle';
import {
  bytesOf,
  Cache,
  JobQueue,
  overdue,
  readOutput,
  timed,
  withinTime,
  Workers,
  type Share,
  type Timed,
} from '@sandtable/server-platform';
import { bytesOfBattle, isAsShipped, LARGE_BYTES } from './battle-size';
import type { BotSeats } from './progress';
import {
  quickRulesJob,
  RULE_JOBS,
  searchJob,
  slowRulesJob,
  thinkJob,
  type RuleInput,
  type RuleJob,
  type RuleOutput,
} from './rule-jobs';

export interface LogRef {
  id: string;
  ruleset: Ruleset;
  creatorId?: string | null;
  clubId?: string | null;
  bots?: BotSeats;
  imported?: boolean;
  /** Its rules once passed their limit, so it can only be ended. */
  setAside?: boolean;
}

export interface RuleRequest<Name extends RuleJob> {
  name: Name;
  /** Tells apart jobs of one name whose costs differ: an order's type, or a viewer. */
  kind?: string;
  /** The state that it is about, if there is one yet. */
  battle: Battle | undefined;
  input: RuleInput<Name>;
  /** What it reads besides that state, such as an order or some entries. */
  brings?: unknown;
}

/** How long a job may run in each place before it is stopped and begun again in the next. docs/contribute/workers.md states these. */
export const RULE_LIMITS_MS = {
  ordinary: 200,
  mainThread: 30,
  quickThread: 1000,
  searchThread: 10_000,
  slowThread: 30_000,
};
/** A job that took longer than this is watched next time, even in a shipped scenario. */
const LIGHT_MS = 5;
const LIGHT_BYTES = 64 * 1024;
const COSTS_KEPT_MS = 10 * 60_000;

/** These have a thread of their own, so that no quicker bot waits for them. */
const SEARCHES: RuleJob[] = ['search', 'hint'];
/** These are never quick enough for the main thread. */
const BOTS_JOBS: RuleJob[] = ['think', 'candidates', ...SEARCHES];
const WHAT = "Working out this battle's rules";

export function hasOnlyBots({ bots }: LogRef): boolean {
  return bots?.sides.length === 2;
}

/** All of a creator's battles have one share between them. */
export function shareOfBattle({ id, creatorId, clubId }: LogRef, part = ''): Share {
  return { owners: [creatorId ?? clubId ?? id, id, part] };
}

function keyOf({ id }: LogRef, { name, kind = '' }: RuleRequest<RuleJob>): string {
  return `${id} ${name} ${kind}`;
}

function workOf<Name extends RuleJob>(log: LogRef, request: RuleRequest<Name>): () => RuleOutput<Name> {
  return () => RULE_JOBS[request.name](log.ruleset, request.input as never) as RuleOutput<Name>;
}

function cpuMsSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** A small job in a shipped scenario, which only a busy machine or cold code is likely to make slow. */
function isOrdinary(log: LogRef, { name, battle, brings }: RuleRequest<RuleJob>): boolean {
  return (
    battle !== undefined &&
    !log.imported &&
    !battle.branching &&
    !BOTS_JOBS.includes(name) &&
    isAsShipped(log.ruleset, battle.setup) &&
    bytesOf(brings) < LIGHT_BYTES
  );
}

/** Runs a battle's rules so that, however long they take, they keep no other battle waiting. */
@Injectable()
export class RuleRunner {
  private readonly mainThread = new JobQueue({ jobs: 1000, rests: true });
  /** Ordinary jobs that last took a while. They never wait behind a visitor's own scenario. */
  private readonly ordinary = new JobQueue({ jobs: 1000, rests: true });
  /** How long each kind of job last took in each battle, unless it was light. */
  private readonly costs = new Cache<number>('ruleCosts', COSTS_KEPT_MS);

  constructor(private readonly workers: Workers) {}

  /** It throws `overdue` for a job that passes the last limit. Never wait for it in a transaction. */
  async run<Name extends RuleJob>(log: LogRef, request: RuleRequest<Name>): Promise<RuleOutput<Name>> {
    return this.isLight(log, request) ? this.runAtOnce(log, request) : this.runWatched(log, request);
  }

  /** As `run`, but a light job is done only if its output is asked for. */
  async lazily<Name extends RuleJob>(
    log: LogRef,
    request: RuleRequest<Name>,
  ): Promise<() => RuleOutput<Name>> {
    let output = this.isLight(log, request) ? undefined : await this.runWatched(log, request);
    return () => (output ??= this.runAtOnce(log, request));
  }

  private isLight(log: LogRef, request: RuleRequest<RuleJob>): boolean {
    return isOrdinary(log, request) && this.costs.get(keyOf(log, request)) === undefined;
  }

  private runAtOnce<Name extends RuleJob>(log: LogRef, request: RuleRequest<Name>): RuleOutput<Name> {
    const before = process.cpuUsage();
    const { value, ms } = timed(workOf(log, request));
    // Watching costs most on a busy machine, so time that went to other processes does not count.
    const ownMs = ms > LIGHT_MS ? Math.min(ms, cpuMsSince(before)) : ms;
    return this.keptOnMainThread(keyOf(log, request), { value, ms: ownMs });
  }

  /** A busy machine may be to blame for its time, so only being stopped sends a job to a thread. */
  private keptOnMainThread<Value>(key: string, { value, ms }: Timed<Value>): Value {
    return this.noted(key, { value, ms: Math.min(ms, 2 * LIGHT_MS) });
  }

  private noted<Value>(key: string, { value, ms }: Timed<Value>): Value {
    if (ms > LIGHT_MS) this.costs.set(key, ms);
    else this.costs.delete(key);
    return value;
  }

  private async runWatched<Name extends RuleJob>(
    log: LogRef,
    request: RuleRequest<Name>,
  ): Promise<RuleOutput<Name>> {
    const { name, battle, input } = request;
    const key = keyOf(log, request);
    const cost = (): number => this.costs.get(key) ?? 0;
    const isLarge = (battle ? bytesOfBattle(battle) : bytesOf(input)) > LARGE_BYTES;
    const isBots = BOTS_JOBS.includes(name);
    // Hashing a large first entry would only use up a slice.
    const mayBeQuick = !isBots && !(isLarge && name === 'open');
    const share = { ...shareOfBattle(log, name), isBackground: hasOnlyBots(log) };
    const onMainThread = <Value>(work: () => Value): Promise<Value> =>
      this.mainThread.inTurn(
        WHAT,
        { ...share, isBackground: share.isBackground || isLarge || cost() > LIGHT_MS },
        work,
      );

    const inThread = async (
      job: typeof thinkJob,
      limitMs: number,
    ): Promise<Timed<RuleOutput<Name>> | undefined> => {
      const series = isBots ? key : `${log.id} ${'battle' in input}`;
      const done = await this.workers.runWith(job, share, async () => {
        if (cost() === Infinity) throw overdue(WHAT, RULE_LIMITS_MS.slowThread / 1000);
        const json = await onMainThread(() => JSON.stringify(input));
        return { name, ruleset: log.ruleset.id, series, json, limitMs };
      });
      if (!done) return undefined;
      return {
        ms: done.ms,
        value: (await onMainThread(() => readOutput(input, done.value))) as RuleOutput<Name>,
      };
    };

    const { ordinary, mainThread, quickThread, searchThread, slowThread } = RULE_LIMITS_MS;
    // The bots' threads have long queues, which must not hold large battles in memory.
    const [job, limitMs] =
      SEARCHES.includes(name) && !isLarge
        ? [searchJob, searchThread]
        : [isBots && !isLarge ? thinkJob : quickRulesJob, quickThread];
    let done: Timed<RuleOutput<Name>> | undefined;
    if (isOrdinary(log, request) && cost() < ordinary / 2) {
      done = await this.ordinary.inTurn(WHAT, share, () => withinTime(ordinary, workOf(log, request)));
    } else if (mayBeQuick && cost() < mainThread / 2) {
      done = await onMainThread(() => withinTime(mainThread, workOf(log, request)));
    }
    if (done) return this.keptOnMainThread(key, done);
    if (cost() < limitMs) {
      this.costs.set(key, Math.max(cost(), isBots ? 0 : mainThread));
      done = await inThread(job, limitMs);
    }
    if (!done && cost() < Infinity) {
      this.costs.set(key, Math.max(cost(), limitMs));
      done = await inThread(slowRulesJob, slowThread);
    }
    if (!done) {
      this.costs.set(key, Infinity);
      throw overdue(WHAT, slowThread / 1000);
    }
    return this.noted(key, done);
  }
}
