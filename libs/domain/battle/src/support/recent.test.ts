import { foldingOnce, rememberingLast } from './recent';

function counter() {
  const work = jest.fn(({ total }: { total: number }, { by }: { by: number }) => ({ total: total + by }));
  const evolve = foldingOnce(work);
  const fold = (start: { total: number }, events: { by: number }[]) =>
    events.reduce((state, event) => evolve(state, event), start);
  return { work, fold };
}

test('events that are folded again from the same state give the same states, without the work', () => {
  const { work, fold } = counter();
  const [start, events] = [{ total: 0 }, [{ by: 1 }, { by: 2 }]];
  const end = fold(start, events);
  expect(fold(start, events)).toBe(end);
  expect(work).toHaveBeenCalledTimes(2);
  expect(fold({ total: 10 }, events)).toEqual({ total: 13 });
  expect(fold(start, events.toReversed())).toEqual({ total: 3 });
});

test('an event that comes many times, in a fold too long to be kept, counts each time', () => {
  const { fold } = counter();
  const [start, events] = [{ total: 0 }, Array<{ by: number }>(200).fill({ by: 1 })];
  expect([fold(start, events), fold(start, events)]).toEqual([{ total: 200 }, { total: 200 }]);
});

test('only the last answer is remembered', () => {
  const pair = rememberingLast((a: string, b: string) => [a, b]);
  const first = pair('a', 'b');
  expect(pair('a', 'b')).toBe(first);
  expect(pair('a', 'c')).toEqual(['a', 'c']);
  expect(pair('a', 'b')).not.toBe(first);
});
