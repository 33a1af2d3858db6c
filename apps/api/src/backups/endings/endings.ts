import { Injectable } from '@nestjs/common';
import { IdentityHooks, Privacy } from '@sandtable/server-identity';
import { Database, Repeater } from '@sandtable/server-platform';
import { linksExpiredBy } from './ending';

const HOUR_MS = 3_600_000;

/**
 * An erasure is an ending, which a restore repeats. No trigger can record it: a guest who signs in is deleted too.
 * Their earlier endings are emptied, since those hold the hashes of their password and their recovery link.
 */
const RECORD_ERASURE = `
  WITH forgotten AS (
    UPDATE ending SET new_values = '{}', at = DEFAULT WHERE kind <> 'erased' AND (table_name, key) IN
      (('account', jsonb_build_object('guest_id', $1::uuid)), ('guest', jsonb_build_object('id', $1::uuid))))
  INSERT INTO ending (table_name, key, kind) VALUES ('guest', jsonb_build_object('id', $1::uuid), 'erased')
  ON CONFLICT (table_name, key, kind) DO UPDATE SET new_values = NULL, at = excluded.at`;
const BROUGHT_BACK = `SELECT id FROM ending JOIN guest ON id = (key->>'id')::uuid
  WHERE table_name = 'guest' AND kind = 'erased' AND new_values IS NULL`;
const FORGET_LINKS = `DELETE FROM ending WHERE table_name = 'one_time_link' AND at < $1`;

/** Keeps the table `ending` while the server runs. */
@Injectable()
export class Endings {
  private repeater: Repeater | undefined;

  constructor(
    private readonly database: Database,
    private readonly privacy: Privacy,
    hooks: IdentityHooks,
  ) {
    hooks.onErasure.push((manager, id) => manager.query(RECORD_ERASURE, [id]));
  }

  /** Erases again whoever a restore has brought back. */
  async start(): Promise<void> {
    const { manager } = this.database;
    this.repeater = new Repeater(
      async () => void (await manager.query(FORGET_LINKS, [linksExpiredBy()])),
      HOUR_MS,
    );
    for (const { id } of await manager.query<{ id: string }[]>(BROUGHT_BACK)) await this.privacy.erase(id);
  }

  async stop(): Promise<void> {
    await this.repeater?.stop();
  }
}
