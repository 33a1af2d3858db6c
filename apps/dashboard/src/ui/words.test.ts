import { clockFace, inchMarks, inWords, percent } from './words';

test.each([
  [0, '0%'],
  [0.001, '<1%'],
  [0.335, '34%'],
  [0.999, '>99%'],
  [1, '100%'],
])('a chance of %d reads %s', (chance, words) => expect(percent(chance)).toBe(words));

test.each([
  [-5, '0:00'],
  [1, '0:01'],
  [247_000, '4:07'],
  [3_847_000, '1:04:07'],
  [183_600_000, '2d 3h'],
])('%d milliseconds show as %s', (left, face) => expect(clockFace(left)).toBe(face));

test('lengths and constants become words', () => {
  expect([inchMarks(744), inchMarks(600), inWords('withoutCover')]).toEqual(['7.4″', '6″', 'Without cover']);
});
