import { openDatabase } from '@sandtable/api/testing';
import { freshDatabase, numbers } from '@sandtable/test-kit';
import { describeOnPostgres } from '@sandtable/test-kit/jest';
import { Socket } from 'node:net';

describeOnPostgres('a database on a server', () => {
  afterEach(() => void jest.restoreAllMocks());

  test('once it has closed, none of its connections is open', async () => {
    const fresh = await freshDatabase();
    const connects = jest.spyOn(Socket.prototype, 'connect');
    const database = await openDatabase({ databaseUrl: fresh.url, dataDir: '' });
    await Promise.all(numbers(1, 3).map(() => database.manager.query('SELECT 1')));
    await database.close();
    const sockets = connects.mock.contexts.map(({ destroyed }) => (destroyed ? 'closed' : 'open'));
    await fresh.drop();
    expect(new Set(sockets)).toEqual(new Set(['closed']));
  });
});
