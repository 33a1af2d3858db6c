import { Injectable } from '@nestjs/common';
import { Database, digest, forbidden, type Failure } from '@sandtable/server-platform';
import type { Caller } from '../callers/caller';
import { AccountRow } from './accounts.entities';
import { ACCOUNT_LIMITS } from './limits';
import { Passwords } from './passwords';

interface Counter {
  key: string;
  most: number;
  ms: number;
}

/** Hashed, since what is typed as a name is sometimes a password. */
function keyOfName(username: string): string {
  return digest(username);
}

/** Narrowest first: a guesser who is stopped there adds nothing to the counts that others share. */
function countersFor(username: string, address: string): Counter[] {
  const { forNameAtAddress, atAddress, forName } = ACCOUNT_LIMITS.wrongPasswords;
  return [
    { key: `${keyOfName(username)} ${address}`, ...forNameAtAddress },
    { key: address, ...atAddress },
    { key: keyOfName(username), ...forName },
  ];
}

/** Checks passwords, and throttles wrong ones. The counts are in the database, for all processes to share. */
@Injectable()
export class PasswordChecks {
  constructor(
    private readonly database: Database,
    private readonly passwords: Passwords,
  ) {}

  /** An unknown name is treated just as a known one with a wrong password is. */
  async check(
    { address }: Caller,
    username: string,
    password: string,
    refusal = 'The username or the password is wrong.',
  ): Promise<AccountRow | Failure> {
    const { manager } = this.database;
    const counters = countersFor(username, address);
    // Counted first and given back afterwards, or guesses sent together would all get through.
    for (const counter of counters) {
      const throttled = await this.count(counter);
      if (throttled) return throttled;
    }
    const account = await manager.findOneBy(AccountRow, { username });
    if (!(await this.passwords.matches(password, account?.passwordHash)) || !account) {
      return forbidden('wrong-password', refusal);
    }
    for (const { key } of counters) {
      await manager.query('UPDATE throttle SET attempts = attempts - 1 WHERE key = $1', [key]);
    }
    return account;
  }

  /** The same for somebody who is signed in, before a grave step. */
  confirm(caller: Caller, username: string, password: string): Promise<AccountRow | Failure> {
    return this.check(caller, username, password, 'That is not your current password.');
  }

  /** For somebody who has shown who they are by a reset link. */
  async forgive(username: string): Promise<void> {
    await this.database.manager.query('DELETE FROM throttle WHERE starts_with(key, $1)', [
      keyOfName(username),
    ]);
  }

  private async count({ key, most, ms }: Counter): Promise<Failure | undefined> {
    const now = new Date();
    const [{ attempts, until }] = await this.database.manager.query<[{ attempts: number; until: Date }]>(
      `INSERT INTO throttle AS old VALUES ($1, 1, $3) ON CONFLICT (key) DO UPDATE SET
         attempts = CASE WHEN old.expires_at > $2 THEN least(old.attempts, $4) + 1 ELSE 1 END,
         expires_at = CASE WHEN old.expires_at > $2 THEN old.expires_at ELSE $3 END
       RETURNING attempts, expires_at AS until`,
      [key, now, new Date(now.getTime() + ms), most],
    );
    if (attempts <= most) return undefined;
    const minutes = Math.ceil((until.getTime() - now.getTime()) / 60_000);
    const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
    return forbidden(
      'too-many-guesses',
      `Too many wrong passwords. Try again in ${wait}, or ask for a reset link.`,
    );
  }
}
