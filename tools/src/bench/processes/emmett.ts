import { replay, type Battle, type Entry } from '@sandtable/battle';
import { randomUUID } from 'node:crypto';
import { offer, peer } from '../child';
import { millisecondsOf, rateOf } from '../comparison';
import { RULESETS } from '../samples/recordings';

interface Message {
  type: 'Entry';
  data: Entry;
}

interface Store {
  appendToStream(
    stream: string,
    events: Message[],
    options?: { expectedStreamVersion: bigint },
  ): Promise<unknown>;
  aggregateStream<State>(
    stream: string,
    fold: { initialState(): State; evolve(state: State, event: Message): State },
  ): Promise<{ state: State }>;
}

const store = peer<{ getPostgreSQLEventStore(url?: string): Store }>(
  '@event-driven-io/emmett-postgresql',
).getPostgreSQLEventStore(process.env['DATABASE_URL']);

// A whole entry is one of Emmett's events: that is fewer rows, and so faster, than one for each of ours.
const messageOf = (data: Entry): Message => ({ type: 'Entry', data });

const methods = {
  appendRate(logs: Entry[][]): Promise<number> {
    const streams = logs.map(() => `battle-${randomUUID()}`);
    return rateOf(logs, (entry, lane) => {
      const expectedStreamVersion = BigInt(entry.seq - (logs[lane]?.[0] as Entry).seq);
      return store.appendToStream(streams[lane] as string, [messageOf(entry)], { expectedStreamVersion });
    });
  },
  keep: async (entries: Entry[]): Promise<void> =>
    void (await store.appendToStream('battle-kept', entries.map(messageOf))),
  loadMilliseconds: ({ game, seq }: { game: string; seq: number }): Promise<number> =>
    millisecondsOf(async () => {
      const ruleset = RULESETS.find(({ id }) => id === game);
      const { state } = await store.aggregateStream<Battle | undefined>('battle-kept', {
        initialState: () => undefined,
        evolve: (battle, { data }) => ruleset && replay(ruleset, [data], battle && { battle }),
      });
      if (state?.seq !== seq) throw new Error('Emmett did not load the whole battle.');
    }),
};
offer(methods);

export type Emmett = typeof methods;
