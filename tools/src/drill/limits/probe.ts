import type { Tally } from '../harness/tally';
import type { User } from '../user/user';
import { faultIn, outcomeOf } from '../user/verdict';
import type { Reply, Request, RawClient } from '../user/raw-client';
import { namesLimit, type Stated } from './stated';

/** Far more than any refusal needs on a quiet machine, and far less than a runaway takes. */
export const QUICK_MS = 10_000;

export interface ProbeSetup {
  /** A new account. */
  user: User;
  limit: number;
  query<Row extends object>(sql: string): Promise<Row[]>;
}

export interface Trial {
  /** An input of this size. It is asked for at the limit, and then just past it. */
  at(size: number): Request | Promise<Request>;
  /** Uses what was accepted, and throws if it cannot. */
  use?(accepted: never): Promise<unknown>;
}

export interface Probe {
  /** Only the full run tries it. */
  slow?: true;
  /** What the refusal says, if that is not the number on the page. */
  says?: string;
  prepare(setup: ProbeSetup): Trial | Promise<Trial>;
}

/** By the words of their rows in docs/host/limits.md. */
export type Probes = Record<string, Probe>;

/** A limit on a size, which needs nothing prepared. */
export function sized(request: (user: User, size: number) => Request | Promise<Request>): Probe {
  return { prepare: ({ user }) => ({ at: (size) => request(user, size) }) };
}

export const slow = (probe: Probe): Probe => ({ ...probe, slow: true });

/** A limit on how many there may be. It makes all but the last, so each request is for one more. */
export function counted(
  oneMore: (user: User) => Request | Promise<Request>,
  already: (setup: ProbeSetup) => Promise<number> | number = () => 0,
): Probe {
  return {
    async prepare(setup) {
      const request = await oneMore(setup.user);
      for (let count = (await already(setup)) + 1; count < setup.limit; count++)
        await setup.user.must(request);
      return { at: () => request };
    },
  };
}

const inBrief = ({ status, text }: Reply): string => `${status} ${text.slice(0, 300)}`;

/** Tries one limit from both sides. */
export async function tryLimit(
  rawClient: Pick<RawClient, 'send'>,
  { what, words, limit }: Stated,
  says: string | undefined,
  trial: Trial,
  tally: Tally,
  quickMs = QUICK_MS,
): Promise<void> {
  const under = await rawClient.send<never>(await trial.at(limit));
  if (faultIn(under) || outcomeOf(under) !== 'accepted')
    return tally.fault(`${what}: ${words} gave ${inBrief(under)}`);
  await trial.use?.(under.body);
  const over = await rawClient.send(await trial.at(limit + 1));
  const isRefused = !faultIn(over) && outcomeOf(over) !== 'accepted';
  if (!isRefused) return tally.fault(`${what}: more than ${words} gave ${inBrief(over)}`);
  tally.check(
    namesLimit(over.text, says ?? words),
    `${what}: the refusal does not say ${says ?? words}: ${inBrief(over)}`,
  );
  tally.check(over.ms < quickMs, `${what}: the refusal took ${Math.round(over.ms)} ms.`);
  tally.peak('slowest refusal in ms', over.ms);
  tally.count('limits tried from both sides');
}
