import { EntryStore, Referee } from '@sandtable/server-battles';
import { captureLog } from '@sandtable/server-platform/testing';
import { numbers, until, UPDATES } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { once } from 'node:events';

jest.setTimeout(60_000);
const metricsToken = 'a-sample-token-for-the-metrics-of-this-suite';
const server = serverForSuite({ metricsToken });
afterEach(() => void jest.restoreAllMocks());

test("a fault in a feed is logged, and its subscriber is not told the fault's details", async () => {
  const { id, blue } = await server.battle();
  const logged = captureLog();
  jest.spyOn(EntryStore.prototype, 'between').mockRejectedValue(new Error('relation "entry" is damaged'));
  const feed = blue.subscribe(UPDATES, { id, after: 0 });
  await until(() => feed.errors.length > 0);
  expect(feed.errors).toMatchObject([{ extensions: { code: 'internal' } }]);
  expect(JSON.stringify(feed.errors)).not.toContain('damaged');
  expect(logged.stop()).toContain('damaged');
});

test('sockets that send the same new document at once are charged for one copy of it', async () => {
  const { id, blue } = await server.battle();
  const sockets = await Promise.all(numbers(1, 20).map(() => blue.openSocket()));
  const query = `${UPDATES} # ${'x'.repeat(50_000)}`;
  const message = { type: 'subscribe', id: '1', payload: { query, variables: { id, after: 0 } } };
  const answers = sockets.map((socket) => once(socket, 'message'));
  for (const socket of sockets) socket.send(JSON.stringify(message));
  await Promise.all(answers);
  const { text } = await server.client(metricsToken).send('GET', '/api/metrics');
  // Their own messages come to under 4 MB, and 20 documents would add over 2.
  expect(Number(/^sandtable_held_bytes (\d+)/m.exec(text)![1])).toBeLessThan(4_500_000);
  for (const socket of sockets) socket.terminate();
});

test('an id that is used twice closes the socket with its own code, however long the id is', async () => {
  const { id, blue } = await server.battle();
  const socket = await blue.openSocket();
  const message = { type: 'subscribe', id: 'x'.repeat(200), payload: { query: UPDATES, variables: { id } } };
  for (const each of [message, message]) socket.send(JSON.stringify(each));
  expect((await once(socket, 'close'))[0]).toBe(4409);
});

test('a stopping server answers the mutation that is under way on a socket', async () => {
  const { id, blue } = await server.battle();
  const { record } = Referee.prototype;
  let stopping: Promise<void> | undefined;
  jest.spyOn(Referee.prototype, 'record').mockImplementationOnce(function (this: Referee, ...given) {
    stopping = server.running.close();
    return record.apply(this, given);
  });
  const answer = blue.subscribe(
    `mutation ($id: ID!) {
      giveOrder(battle: $id, input: { order: { concede: {} }, idempotencyKey: "k" }) { __typename } }`,
    { id },
  );
  await until(() => answer.ended || answer.errors.length > 0);
  await stopping;
  expect(answer).toMatchObject({ items: [{ __typename: 'OrderAccepted' }], errors: [] });
});
