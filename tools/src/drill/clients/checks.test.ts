import { LocalBattle, standardSetup, type Entry } from '@sandtable/battle';
import { duel } from '@sandtable/battle/testing';
import { faultsOfBattle, notOnce, type Witnessed } from './checks';

/** Blue aims twice and concedes: entries 4 to 6, then the closing one. */
function soundBattle(): { log: Entry[]; witnessed: Witnessed } {
  const local = new LocalBattle(duel, standardSetup(duel, duel.scenarios[0]!), 'ab'.repeat(32));
  for (const type of ['Aim', 'Aim', 'Concede']) local.give('blue', { type } as any);
  const log = structuredClone(local.entries);
  const links = () => log.map(({ seq, hash }) => ({ seq, hash }));
  const receipts = log.slice(3, -1).map(({ seq, hash, order }) => ({ seq, hash, order }));
  return { log, witnessed: { ruleset: duel, endsByTimeOut: false, receipts, sightings: [links(), links()] } };
}

test('a sound battle has no fault', () => {
  const { log, witnessed } = soundBattle();
  expect(log).toHaveLength(7);
  expect(faultsOfBattle(log, witnessed)).toEqual([]);
});

test.each<[string, (witnessed: Witnessed, log: Entry[]) => unknown, string]>([
  ['an order past the end', ({ receipts }) => receipts.push({ ...receipts[0]!, seq: 9 }), 'entry 9 is lost'],
  ['an order that was replaced', ({ receipts }) => (receipts[0]!.hash = 'other'), 'entry 4 is lost'],
  ['an order stored twice', ({ receipts }) => receipts.shift(), 'entry 4 answers to 0'],
  ['two orders stored as one', ({ receipts }) => receipts.push(receipts[0]!), 'entry 4 answers to 2'],
  ['a changed entry', (_, log) => (log[4]!.at += 1), 'does not verify'],
  ['a skipped update', ({ sightings }) => sightings[1]!.splice(2, 1), 'in the place of entry 3'],
  ['a repeated update', ({ sightings }) => sightings[0]!.push(sightings[0]![6]!), 'in the place of entry 8'],
  ['updates out of order', ({ sightings }) => sightings[0]!.reverse(), 'in the place of entry 1'],
  ['a stream that ends early', ({ sightings }) => sightings[0]!.pop(), 'nothing in the place of entry 7'],
  ['an update never stored', ({ sightings }) => (sightings[0]![3]!.hash = 'other'), 'place of entry 4'],
  ['a bot acting twice at once', (seen) => (seen.bot = { side: 'blue', paceMs: 9 }), 'before it was due'],
  ['a clock that never ran out', (seen) => (seen.endsByTimeOut = true), 'ran out 0 times'],
  ['a time-out with no clock', (_, log) => (log[6]!.order = { type: 'TimeOut' }), 'ran out 1 times'],
])('%s is found', (_, plant, fault) => {
  const { log, witnessed } = soundBattle();
  plant(witnessed, log);
  expect(faultsOfBattle(log, witnessed)).toContainEqual(expect.stringContaining(fault));
});

test('an effect that is missing or doubled is found', () => {
  expect(notOnce(['a', 'a', 'b'], ['b', 'a', 'c', 'a'])).toEqual([]);
  expect(notOnce(['a', 'b'], ['b', 'b'])).toEqual([
    'a happened 0 times, and not 1',
    'b happened 2 times, and not 1',
  ]);
});
