import { concede, Duelling } from '../testing/duelling';
import { notesIn, photosIn } from './annex';
import { readBattleFile, writeBattleFile, type BattleFile } from './battle-file';

const { entries } = new Duelling().by('blue', concede);
const text = writeBattleFile(entries);
const photo = { seq: 2, type: 'image/jpeg', data: 'AAAA' };

function fileWith(annex: Record<string, unknown>): BattleFile {
  return (readBattleFile(writeBattleFile(entries, annex)) as { value: BattleFile }).value;
}

test('notes and photos that are damaged or do not fit the log are left out, and the rest are in order', () => {
  const file = fileWith({
    notes: [
      { seq: 3, text: 'Later' },
      { seq: 99 },
      null,
      { seq: 1, arrows: 'no' },
      { seq: 2, author: 7, at: -1 },
    ],
    photos: [
      { ...photo, type: 'image/svg+xml' },
      { ...photo, data: '"><script>' },
      { ...photo, caption: '\0' },
      photo,
    ],
  });
  expect(notesIn(file)).toEqual([
    { seq: 2, author: null, seat: null, at: 0, text: '', arrows: [] },
    expect.objectContaining({ seq: 3, text: 'Later' }),
  ]);
  expect(photosIn(file)).toEqual([expect.objectContaining(photo)]);
  expect([notesIn(fileWith({ notes: 'none' })), photosIn(fileWith({ photos: {} }))]).toEqual([[], []]);
});

test("photos do not count towards the annex's 4 MB", () => {
  const photos = Array.from({ length: 6 }, () => ({ ...photo, data: 'A'.repeat(900_000) }));
  expect(photosIn(fileWith({ photos }))).toHaveLength(6);
});

test.each([
  ['tooLarge', ' '.repeat(32 * 2 ** 20 + 1)],
  ['notBattle', '{"name":"something else"}'],
  ['notBattle', 'plain words'],
  ['newer', text.replace('battle/1', 'battle/2')],
  ['damaged', text.slice(0, 500)],
  ['damaged', text.replace('"seq":2', '"seq":"two"')],
])('a file that cannot be read says which fault it has: %s', (kind, given) => {
  expect(readBattleFile(given)).toMatchObject({ ok: false, kind });
});
