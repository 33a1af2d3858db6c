import { timelineOf, type Viewer } from '@sandtable/battle';
import { duel } from '@sandtable/battle/testing';
import { Duellists } from '../testing/duels';
import { Cast } from './cast';
import { groupTimeline } from './grouping';
import { undoneIn } from './line-of-play';
import type { TimelineFilter } from './timeline-filter';

/** Blue aims (4) and shoots (5), red shoots (6), blue aims in turn 2 (7), all of it goes back to 5 (8, 9), red aims (10). */
const battle = new Duellists(99).by('blue', 'Aim').by('blue', 'Shoot').by('red', 'Shoot').by('blue', 'Aim');
battle.takesBack('red', 5).by('red', 'Aim');

function outline(filter: TimelineFilter = {}, viewer: Viewer = 'umpire'): string[] {
  const cast = Cast.of(duel, duel.view(battle.battle.position.game, viewer), { blue: 'Blue', red: 'Red' });
  return groupTimeline(duel, timelineOf(duel, battle.entries, viewer), cast, filter).map(
    ({ title, parts }) => {
      const rows = parts.flatMap((part) => part.rows);
      return `${title}: ${rows.map(({ entry, undone, routine }) => `${entry.seq}${undone ? 'x' : ''}${routine ? '~' : ''}`).join(' ')}`;
    },
  );
}

test('a take-back returns to its turn, and marks what it undid', () => {
  expect(outline()).toEqual(['Turn 1: 1~ 2~ 3 4 5 6x', 'Turn 2: 7x 8x', 'Turn 1: 9 10']);
});

test.each<[TimelineFilter, string[]]>([
  [{ routine: false, undone: false }, ['Turn 1: 3 4 5 9 10']],
  [{ kinds: ['fire'] }, ['Turn 1: 5 6x']],
  [{ kinds: ['command'], side: 'blue' }, ['Turn 1: 4', 'Turn 2: 7x']],
  [{ unit: 'red', undone: false }, ['Turn 1: 5 10']],
  [{ unit: 'nobody' }, []],
])('the filter %j', (filter, rows) => expect(outline(filter)).toEqual(rows));

test("the enemy's secrets are not among the rows", () => {
  expect(outline({ kinds: ['command'] }, 'red')).toEqual(['Turn 1: 10']);
});

test('a take-back that is itself taken back gives nothing back', () => {
  const back = (seq: number, toSeq: number) => ({ seq, events: [{ type: 'TakenBack', toSeq }] });
  const play = (seq: number) => ({ seq, events: [] });
  const log = [play(1), play(2), play(3), back(4, 2), play(5), back(6, 1), play(7), play(8), back(9, 7)];
  expect([...undoneIn(log)].sort()).toEqual([2, 3, 4, 5, 8]);
});
