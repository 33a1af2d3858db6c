import { openDatabase, withAppDefaults } from '@sandtable/api/testing';
import { replay, type Entry } from '@sandtable/battle';
import { BattleStore, EntryStore, type BattleRecord } from '@sandtable/server-battles';
import { Database, Settings } from '@sandtable/server-platform';
import { freshDatabase } from '@sandtable/test-kit';
import { OPENING, type Recording } from './samples/recordings';

/** A new database of Sandtable's, with its stores in this process. */
export class Storage {
  readonly entries: EntryStore;
  readonly battles: BattleStore;

  private constructor(
    readonly url: string,
    readonly database: Database,
  ) {
    this.entries = new EntryStore(database);
    this.battles = new BattleStore(
      database,
      this.entries,
      new Settings(withAppDefaults({ host: '', port: 0, dataDir: '' })),
    );
  }

  static async create(): Promise<Storage> {
    const { url } = await freshDatabase(process.env['BENCH_DATABASE_URL']);
    return new Storage(url, await openDatabase({ databaseUrl: url, dataDir: '' }));
  }

  static async embedded(dataDir: string): Promise<Storage> {
    return new Storage('', await openDatabase({ dataDir }));
  }

  /** Stores the start of a recorded battle with its secret, so that the rest of its orders meet the same dice. */
  plant(
    { ruleset, secret, entries: all }: Recording,
    { upTo = OPENING, guestId = null }: { upTo?: number; guestId?: string | null } = {},
  ): Promise<BattleRecord> {
    const entries: Entry[] = all.slice(0, upTo);
    return this.database.manager.transaction((manager) =>
      this.battles.insert(manager, {
        ruleset,
        secret,
        entries,
        battle: replay(ruleset, entries),
        visibility: 'public',
        creatorId: guestId,
        imported: false,
        botPace: 0,
        parent: null,
        seats: (['blue', 'red'] as const).map((seat) => ({ seat, guestId, claimed: true })),
      }),
    );
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
