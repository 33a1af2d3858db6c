import fc from 'fast-check';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { deferredField } from '../api/deferred-field';
import { AdmissionQueue } from './admission-queue';
import { FairQueue } from './fair-queue';
import { HeldMemory } from './held-memory';
import { jsonPieces } from './json-pieces';
import { FairSemaphore, type Leave } from './fair-semaphore';

/** "hall/ann" is Ann, at the hall's address. */
const owner = (name: string) => ({ address: name.split('/')[0]!, visitor: name });

function queueOf(names: string) {
  const queue = new FairQueue<string>();
  for (const name of names.split(' ')) queue.push(owner(name), name);
  return queue;
}

const served = (queue: FairQueue<string>) =>
  Array.from({ length: queue.size }, () => queue.shift()).join(' ');

test('turns go round the addresses, and within an address round its visitors', () => {
  expect(served(queueOf('a/1 a/1 a/1 a/2 a/3 b/4 b/4'))).toBe('a/1 b/4 a/2 b/4 a/3 a/1 a/1');
});

test('whoever took a long turn waits while others take short ones', () => {
  const queue = queueOf('a/1 a/1 b/2 b/2 b/3');
  queue.charge(owner('a/1'), 50);
  expect(served(queue)).toBe('b/2 b/3 b/2 a/1 a/1');
});

test('no visitor and no address has every place', async () => {
  const places = new FairSemaphore({ inAll: 4, forAddress: 3, forVisitor: 2 });
  const inside: [string, Leave][] = [];
  for (const name of 'a/1 a/1 a/1 a/2 a/3 b/4 c/5'.split(' '))
    void places.take(owner(name)).then((leave) => inside.push([name, leave]));
  await nextTurn();
  expect(inside.map(([name]) => name)).toEqual(['a/1', 'a/1', 'a/2', 'b/4']);

  const [, leave] = inside[3]!;
  leave();
  leave();
  await nextTurn();
  expect(inside.slice(4).map(([name]) => name)).toEqual(['c/5']);
});

test('a burst is let in a few at a time, and a player passes it', async () => {
  const turns = { ordersUnderWay: 0 };
  const admission = new AdmissionQueue(turns as any);
  admission.notePlayer('player');
  const inside: string[] = [];
  const come = (shown: string) =>
    admission.letIn('hall', shown, async () => void inside.push(`${shown} ${turns.ordersUnderWay}`));
  await Promise.all([...Array.from({ length: 200 }, (_, n) => come(`guest${n}`)), come('player')]);
  expect([inside.indexOf('player 1'), inside.length]).toEqual([32, 201]);
  await nextTurn();
  expect(turns.ordersUnderWay).toBe(0);
});

describe('memory of 100 bytes', () => {
  function droppedOf(holdings: [name: string, bytes: number, thing?: object][]) {
    const memory = new HeldMemory(100);
    const dropped: string[] = [];
    for (const [name, bytes, thing = {}] of holdings) {
      const holder = {
        owner: owner(name),
        canBeDropped: !name.endsWith('busy'),
        drop: () => (dropped.push(`${name} ${bytes}`), memory.release(holder, thing)),
      };
      memory.hold(holder, thing, bytes);
    }
    return dropped;
  }
  const many = (count: number, name: (n: number) => string, bytes: number, thing?: object) =>
    Array.from({ length: count }, (_, n): [string, number, object?] => [name(n), bytes, thing]);

  test('drops the largest of whoever keeps the most, and not the newcomer', () => {
    expect(
      droppedOf([
        ['a/1', 30],
        ['a/1', 25],
        ['b/2', 40],
        ['c/3', 10],
      ]),
    ).toEqual(['a/1 30']);
  });

  test('counts many guests at one address together', () => {
    const dropped = droppedOf([...many(7, (n) => `a/${n}`, 10), ['b/x', 40]]);
    expect(dropped.map((each) => each[0])).toEqual(['a', 'a']);
  });

  test('counts once what many share', () => {
    expect(droppedOf(many(500, (n) => `a/${n}`, 90, {}))).toEqual([]);
  });

  test('leaves alone what cannot be stopped', () => {
    expect(
      droppedOf([
        ['a/busy', 80],
        ['b/2', 30],
      ]),
    ).toEqual(['b/2 30']);
  });
});

test('JSON in pieces is what JSON.stringify gives', () => {
  const long = 'a"\n\u{1F3B2}'.repeat(60_000);
  const later = deferredField('later');
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const whole = {
        absent: undefined,
        list: [value, undefined, long, new Date(0), { toJSON: () => undefined }],
        deferred: later({ value }, () => [value]),
      };
      const pieces = [...jsonPieces(whole)];
      expect(pieces.length).toBeGreaterThan(2);
      expect(JSON.parse(Buffer.concat(pieces).toString())).toEqual(JSON.parse(JSON.stringify(whole)));
    }),
    { seed: 1, numRuns: 20 },
  );
});
