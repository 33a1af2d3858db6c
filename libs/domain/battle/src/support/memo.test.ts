import { chargeMemos, Memo, MEMO_BYTES } from './memo';

test('all memos start afresh once they have outgrown their bytes between them', () => {
  // Other tests in this process have been charged too.
  chargeMemos(MEMO_BYTES + 1);
  const [byName, byTable] = [new Memo<string, number>(), new Memo<object, number>()];
  const table = {};
  byName.set('first', 1, MEMO_BYTES / 2);
  byTable.set(table, 2, MEMO_BYTES / 2);
  expect([byName.get('first'), byTable.get(table)]).toEqual([1, 2]);
  chargeMemos(1);
  expect([byName.get('first'), byTable.get(table)]).toEqual([undefined, undefined]);
});
