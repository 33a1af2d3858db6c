import type { Ruleset, Viewer } from '@sandtable/battle';
import { numbers, until } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL } from '@sandtable/test-kit/server';

const viewed: Viewer[] = [];
/** Executing a selection and serialising for an event stream each read `aim` once. */
const read: Viewer[] = [];

const counting: Ruleset = {
  ...DUEL,
  view(state, viewer) {
    viewed.push(viewer);
    const view = DUEL.view(state, viewer) as { aim: number | null };
    const aim = {
      valueOf: () => (read.push(viewer), view.aim ?? -1),
      toJSON: () => aim.valueOf(),
    };
    return { ...view, aim };
  },
};

const server = serverForSuite({ rulesets: [counting] });

const AIM = `subscription ($id: ID!, $key: String, $after: Int, $withSeq: Boolean! = true) {
  battleUpdates(battle: $id, key: $key, after: $after) {
    ... on BattleUpdate {
      entry { seq @include(if: $withSeq) events { event { type } } }
      state { viewer game { ... on DuelView { aim } } }
    }
  }
}`;

test("an update is viewed once for each audience and executed once for each selection, and no audience gets another's", async () => {
  const { id, key, blue, red } = await server.battle();
  const stranger = server.client();
  // Where a subscription began is no part of its selection.
  const spectators = numbers(1, 20).map((n) => stranger.subscribe(AIM, { id, key, after: n % 3 }));
  const terse = numbers(1, 5).map(() => stranger.subscribe(AIM, { id, key, after: 2, withSeq: false }));
  const blues = numbers(1, 5).map(() => blue.subscribe(AIM, { id, after: 2 }));
  const reds = numbers(1, 5).map(() => red.subscribe(AIM, { id, after: 2 }));
  const streams = await Promise.all(
    numbers(1, 3).map(() => stranger.events(`/battles/${id}/updates?key=${key}&after=2`)),
  );
  const feeds = [...spectators, ...terse, ...blues, ...reds, ...streams];
  const lengths = [...numbers(1, 20).map((n) => 3 - (n % 3)), ...Array(18).fill(1)];
  const allHave = (more: number) =>
    until(() => feeds.every(({ items }, index) => items.length === lengths[index] + more));
  await allHave(0);
  viewed.length = read.length = 0;

  await blue.graphql(
    'mutation ($id: ID!) { giveOrder(battle: $id, input: { order: { duelAim: {} }, idempotencyKey: "a" }) { __typename } }',
    { id },
  );
  await allHave(1);

  expect(viewed.toSorted()).toEqual(['blue', 'red', 'spectator']);
  expect(read.toSorted()).toEqual(['blue', 'red', 'spectator', 'spectator', 'spectator']);
  const secret = {
    entry: { seq: 4, events: [{ event: { type: 'Aimed' } }] },
    state: { viewer: 'blue', game: { aim: 1 } },
  };
  const veiled = (viewer: Viewer, entry: object = { seq: 4 }) => ({
    entry: { ...entry, events: [] },
    state: { viewer, game: { aim: -1 } },
  });
  for (const { items } of blues) expect(items.at(-1)).toEqual(secret);
  for (const { items } of reds) expect(items.at(-1)).toEqual(veiled('red'));
  for (const { items } of spectators) expect(items.at(-1)).toEqual(veiled('spectator'));
  for (const { items } of terse) expect(items.at(-1)).toEqual(veiled('spectator', {}));
  for (const { items } of streams) expect(items.at(-1).data).toMatchObject(veiled('spectator'));
});
