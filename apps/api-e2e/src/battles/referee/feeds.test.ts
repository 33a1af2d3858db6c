import { openDatabase } from '@sandtable/api/testing';
import { Feeds } from '@sandtable/server-battles';
import { Turns } from '@sandtable/server-platform';
import { freshDatabase, numbers, until } from '@sandtable/test-kit';
import { describeOnPostgres } from '@sandtable/test-kit/jest';
import { randomUUID } from 'node:crypto';

describeOnPostgres('announcements', () => {
  test('more at once than one NOTIFY holds all reach another process', async () => {
    const fresh = await freshDatabase();
    const database = await openDatabase({ databaseUrl: fresh.url, dataDir: '' });
    const turns = new Turns(database);
    const [speaker, listener] = [new Feeds(database, turns), new Feeds(database, turns)];
    // The database has no such battles, so polling cannot stand in for a notification.
    const ids = numbers(1, 250).map(() => randomUUID());
    const heard = new Set<string>();
    listener.start();
    try {
      for (const battleId of [ids[0]!, ids[150]!, ids[249]!]) {
        const feed = listener.follow({ feed: 'log', battleId, after: 0, load: async () => [battleId] });
        void feed.next().then(({ value }) => heard.add(value));
      }
      await until(() => {
        for (const id of ids) speaker.announce('log', id, 1);
        return heard.size === 3;
      });
      expect(heard).toEqual(new Set([ids[0], ids[150], ids[249]]));
    } finally {
      await Promise.all([speaker.stop(), listener.stop()]);
      await database.close();
      await fresh.drop();
    }
  });
});
