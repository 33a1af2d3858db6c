import { Injectable } from '@nestjs/common';
import { idsIn, issuerAsCaller, partsOf } from '@sandtable/server-identity';
import { Database, isSameSecret } from '@sandtable/server-platform';
import { tokenSpectatorKeyOf } from './access';
import type { BattleRecord } from '../store/battle-store';

type Check = (record: BattleRecord, key: string) => Promise<boolean>;

/** Spectator keys that last only as long as the right of whoever got them: a token's, or a competition's reader's. */
@Injectable()
export class RevocableKeys {
  private readonly checks: Check[] = [(record, key) => this.isOfToken(record, key)];

  constructor(private readonly database: Database) {}

  add(check: Check): void {
    this.checks.push(check);
  }

  async opens(record: BattleRecord, key = ''): Promise<boolean> {
    if (partsOf(key).length === 0) return false;
    for (const check of this.checks) if (await check(record, key)) return true;
    return false;
  }

  private async isOfToken(record: BattleRecord, key: string): Promise<boolean> {
    const [id] = idsIn(key);
    if (!id || !isSameSecret(key, tokenSpectatorKeyOf(record, id))) return false;
    return (await issuerAsCaller(this.database.manager, { kind: 'token', id })) !== undefined;
  }
}
