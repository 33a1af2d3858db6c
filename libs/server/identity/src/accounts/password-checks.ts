import { Injectable } from '@nestjs/common';
import { Database, digest, failed, forbidden, type Failure } from '@sandtable/server-platform';
import type { Caller } from '../callers/caller';
import { AccountRow } from './accounts.entities';
import { ACCOUNT_LIMITS } from './limits';
import { Passwords } from './passwords';
import { hashOfCode } from './recovery-codes';
import { waitAfterCounting, type Counter } from './throttle';

export const WRONG_CODE = forbidden(
  'wrong-code',
  'The username or the code is wrong, or the code has been used.',
);

/** Hashed, since what is typed as a name is sometimes a password. */
function keyOfName(username: string): string {
  return digest(username);
}

/** Narrowest first: a guesser who is stopped there adds nothing to the counts that others share. */
function countersFor(nameKey: string, address: string): Counter[] {
  const { forNameAtAddress, atAddress, forName } = ACCOUNT_LIMITS.wrongPasswords;
  return [
    { key: `${nameKey} ${address}`, ...forNameAtAddress },
    { key: address, ...atAddress },
    { key: nameKey, ...forName },
  ];
}

/** Checks passwords and recovery codes, and throttles wrong ones. The counts are in the database, for all processes to share. */
@Injectable()
export class PasswordChecks {
  constructor(
    private readonly database: Database,
    private readonly passwords: Passwords,
  ) {}

  /** An unknown name is treated just as a known one with a wrong password is. */
  check(
    caller: Caller,
    username: string,
    password: string,
    refusal = 'The username or the password is wrong.',
  ): Promise<AccountRow | Failure> {
    return this.guess(countersFor(keyOfName(username), caller.address), 'passwords', async () => {
      const account = await this.database.manager.findOneBy(AccountRow, { username });
      const isRight = await this.passwords.matches(password, account?.passwordHash);
      return isRight && account ? account : forbidden('wrong-password', refusal);
    });
  }

  /** Codes have counts of their own: whoever needs one may have used up their guesses at the password. */
  checkCode({ address }: Caller, username: string, code: string): Promise<{ guestId: string } | Failure> {
    return this.guess(countersFor(`${keyOfName(username)} code`, address), 'codes', async () => {
      const [account] = await this.database.manager.query<{ guestId: string; hashes: string[] }[]>(
        'SELECT guest_id AS "guestId", recovery_hashes AS hashes FROM account WHERE username = $1',
        [username],
      );
      return account?.hashes.includes(hashOfCode(account.guestId, code)) ? account : WRONG_CODE;
    });
  }

  /** The same for somebody who is signed in, before a grave step. */
  confirm(caller: Caller, username: string, password: string): Promise<AccountRow | Failure> {
    return this.check(caller, username, password, 'That is not your current password.');
  }

  /** For somebody who has shown who they are by a reset link or a recovery code. */
  async forgive(username: string): Promise<void> {
    await this.database.manager.query('DELETE FROM throttle WHERE starts_with(key, $1)', [
      keyOfName(username),
    ]);
  }

  /** It is counted first and given back afterwards, or guesses sent together would all get through. */
  private async guess<Found>(
    counters: Counter[],
    what: 'passwords' | 'codes',
    verify: () => Promise<Found | Failure>,
  ): Promise<Found | Failure> {
    const { manager } = this.database;
    const wait = await waitAfterCounting(manager, counters);
    if (wait)
      return forbidden(
        'too-many-guesses',
        `Too many wrong ${what}. Try again in ${wait}, or ask for a reset link.`,
      );
    const found = await verify();
    if (failed(found)) return found;
    for (const { key } of counters) {
      await manager.query('UPDATE throttle SET attempts = attempts - 1 WHERE key = $1', [key]);
    }
    return found;
  }
}
