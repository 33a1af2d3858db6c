import { verify, type Entry, type Ruleset, type Side, type Typed } from '@sandtable/battle';

export type Link = Pick<Entry, 'seq' | 'hash'>;

/** What a player was told of an order. */
export interface Receipt extends Link {
  order: Typed;
}

/** What the clients know of one battle. */
export interface Witnessed {
  ruleset: Ruleset;
  bot?: { side: Side; paceMs: number };
  /** Whether it was left to a clock, or to the wait for a confirmation. */
  endsByTimeOut: boolean;
  receipts: Receipt[];
  /** All that each subscriber was sent, over all their connections. */
  sightings: Link[][];
}

type Check = (log: readonly Entry[], witnessed: Witnessed) => string[];

export function botMovesIn(log: readonly Entry[], { bot }: Witnessed): Entry[] {
  return log.filter(({ seat, order }) => seat === bot?.side && order.type !== 'ClaimSeat');
}

const lostOrders: Check = (log, { receipts }) =>
  receipts
    .filter(({ seq, hash, order }) => log[seq - 1]?.hash !== hash || log[seq - 1]?.order.type !== order.type)
    .map(({ seq }) => `the order acknowledged as entry ${seq} is lost`);

/** Players repeat each order until it is answered, so each of their entries has exactly one receipt. */
const doubledOrders: Check = (log, { receipts, bot }) =>
  log
    .filter(({ seat, order }) => seat !== null && seat !== bot?.side && order.type !== 'ClaimSeat')
    .map(({ seq }) => ({ seq, count: receipts.filter((receipt) => receipt.seq === seq).length }))
    .filter(({ count }) => count !== 1)
    .map(({ seq, count }) => `entry ${seq} answers to ${count} acknowledged orders`);

const brokenChain: Check = (log, { ruleset }) => {
  const verdict = verify([ruleset], log);
  return verdict.ok ? [] : [`it does not verify: ${verdict.message}`];
};

const missedEntries: Check = (log, { sightings }) =>
  sightings.flatMap((seen) => {
    for (let index = 0; index < Math.max(log.length, seen.length); index++) {
      const [sent, stored] = [seen[index], log[index]];
      if (sent?.seq === stored?.seq && sent?.hash === stored?.hash) continue;
      return [`a subscriber got ${JSON.stringify(sent) ?? 'nothing'} in the place of entry ${index + 1}`];
    }
    return [];
  });

/** A bot waits before each order, so one that follows sooner was given for a turn that had been taken. */
const doubledBotMoves: Check = (log, witnessed) =>
  botMovesIn(log, witnessed)
    .filter(({ seq, at }) => at - (log[seq - 2]?.at ?? 0) < (witnessed.bot?.paceMs ?? 0))
    .map(({ seq }) => `the bot gave entry ${seq} before it was due`);

const wrongTimeOuts: Check = (log, { endsByTimeOut }) => {
  const { length } = log.filter(({ order }) => order.type === 'TimeOut');
  return length === Number(endsByTimeOut) ? [] : [`its time ran out ${length} times`];
};

const CHECKS = [lostOrders, doubledOrders, brokenChain, missedEntries, doubledBotMoves, wrongTimeOuts];

/** Holds a closed battle's stored log against what its clients saw. */
export function faultsOfBattle(log: readonly Entry[], witnessed: Witnessed): string[] {
  return CHECKS.flatMap((check) => check(log, witnessed));
}

/** For things that must each happen once; `happened` may hold others too. */
export function notOnce(expected: readonly string[], happened: readonly string[]): string[] {
  const times = (list: readonly string[], name: string): number =>
    list.filter((each) => each === name).length;
  return [...new Set(expected)]
    .filter((name) => times(happened, name) !== times(expected, name))
    .map((name) => `${name} happened ${times(happened, name)} times, and not ${times(expected, name)}`);
}
