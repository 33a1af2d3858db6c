import { earlyAnswer, type EarlyRead } from './early-reads';

const asking = (variables: object): string => JSON.stringify({ operationName: 'MyTable', variables });

function readEarly(answer: Awaited<EarlyRead['answer']>): void {
  const variables = { key: undefined, id: 'a' };
  globalThis.earlyReads = [
    { operationName: 'MyTable', variables, sentAt: Date.now(), answer: Promise.resolve(answer) },
  ];
}

beforeEach(() => jest.spyOn(Date, 'now').mockReturnValue(1000));
afterEach(() => jest.restoreAllMocks());

test("an answer serves the same request once, with the server's time brought up to now", async () => {
  readEarly({ data: { server: { now: 5000 } }, at: 400 });
  expect(await earlyAnswer(asking({ id: 'b' }))).toBeUndefined();
  expect(await (await earlyAnswer(asking({ id: 'a' })))?.json()).toEqual({ data: { server: { now: 5600 } } });
  expect(await earlyAnswer(asking({ id: 'a' }))).toBeUndefined();
});

test('a read that failed, or is old, is left to be sent again', async () => {
  readEarly(undefined);
  expect(await earlyAnswer(asking({ id: 'a' }))).toBeUndefined();
  readEarly({ data: {}, at: 1000 });
  jest.spyOn(Date, 'now').mockReturnValue(60_000);
  expect(await earlyAnswer(asking({ id: 'a' }))).toBeUndefined();
});
