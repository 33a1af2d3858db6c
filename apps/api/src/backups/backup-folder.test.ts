import { surplusOf, timeForName, type StoredBackup } from './backup-folder';

/** What is left when a backup is taken at each of these times, and the backup folder is rotated after each. */
function keptAfter(times: number[], keep: number): string[] {
  let backupFolder: StoredBackup[] = [];
  for (const at of times) {
    const file = new Date(at).toISOString();
    backupFolder = [{ file, time: timeForName(file), owner: '' }, ...backupFolder];
    const surplus = surplusOf(backupFolder, keep);
    backupFolder = backupFolder.filter((backup) => !surplus.includes(backup));
  }
  return backupFolder.map(({ file }) => file.slice(5, 19));
}

function every(seconds: number, from: string, count: number): number[] {
  return Array.from({ length: count }, (_, index) => Date.parse(from) + index * seconds * 1000);
}

test('the newest are kept, and the first of each recent hour, day and month', () => {
  expect(keptAfter(every(900, '2026-01-01T00:05Z', 96 * 70), 2)).toEqual([
    ...['03-11T23:50:00', '03-11T23:35:00', '03-11T23:05:00', '03-11T22:05:00'],
    ...['03-11T00:05:00', '03-10T00:05:00', '03-01T00:05:00', '02-01T00:05:00'],
  ]);
});

test("a storm of restarts pushes out none of a weekly club's older backups", () => {
  const [weeks, storm] = [every(7 * 86_400, '2026-01-06T21:00Z', 3), every(5, '2026-01-27T19:00Z', 500)];
  expect(keptAfter([...weeks, ...storm], 5).slice(5)).toEqual([
    '01-27T19:00:00',
    '01-20T21:00:00',
    '01-13T21:00:00',
    '01-06T21:00:00',
  ]);
});
