import { isStray, type Meaning, type Press } from './second-press';

const bank: Meaning = { control: 'a button', words: 'Bank a CP', decision: 'blue 7' };
const first = { time: 0, x: 100, y: 100, count: 1, meaning: bank };

test.each<[string, Press['by'], Partial<Press>, Partial<Meaning>, boolean]>([
  ['a double click on a button that has a new owner', 'mouse', { count: 2 }, { decision: 'red 8' }, true],
  ['a double click on a button that has new words', 'mouse', { count: 2 }, { words: 'Pass' }, true],
  ['a double click on the button that took its place', 'mouse', { count: 2 }, { control: 'another' }, true],
  ['a double click on a key of the keypad', 'mouse', { count: 2 }, {}, false],
  ['two single clicks, however quick', 'mouse', { time: 5 }, { decision: 'red 8' }, false],
  ['steady clicking, after a second', 'mouse', { count: 4, time: 1200 }, { decision: 'red 8' }, false],
  ['a double tap that lands a little apart', 'finger', { x: 112 }, { decision: 'red 8' }, true],
  ['a quick tap somewhere else', 'finger', { y: 150 }, { decision: 'red 8' }, false],
  ['a tap after a look', 'finger', { time: 450 }, { decision: 'red 8' }, false],
  ['a key again, when it has given an order', 'key', {}, { decision: 'blue 8' }, true],
  ['a key again, when it has only moved the focus', 'key', {}, { control: 'another' }, false],
])('%s', (_, by, second, change, isIgnored) => {
  expect(isStray({ ...first, by }, { ...first, by, time: 200, ...second }, { ...bank, ...change })).toBe(
    isIgnored,
  );
});
