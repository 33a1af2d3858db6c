import { Injectable } from '@nestjs/common';
import {
  AFTER_AGE,
  ageParameters,
  allOrNothing,
  conflict,
  Database,
  inAnyCase,
  isUuid,
  newestFirstPage,
  notFound,
  type Connection,
  type Deleted,
  type Failure,
  type SearchPage,
} from '@sandtable/server-platform';
import type { Caller } from '../callers/caller';
import { refreshRoles } from '../credentials/find-callers';
import { refusalIfLastAdministrator } from './account-store';
import { AccountRow } from './accounts.entities';
import type { AccountSummary } from './accounts.shapes';
import { Privacy } from './privacy';

type Row = Omit<AccountSummary, 'createdAt'> & { createdAt: Date };

const ACCOUNTS = `
  SELECT id, username, name, is_administrator AS "isAdministrator", created_at AS "createdAt"
  FROM (SELECT account.*, id, name FROM account JOIN guest ON guest.id = guest_id) AS account`;

function summaryOf(row: Row): AccountSummary {
  return { ...row, createdAt: row.createdAt.getTime() };
}

@Injectable()
export class Administration {
  constructor(
    private readonly database: Database,
    private readonly privacy: Privacy,
  ) {}

  accounts({ search = '', ...page }: SearchPage): Promise<Connection<AccountSummary>> {
    return newestFirstPage(
      page,
      (after, limit) =>
        this.database.manager.query<Row[]>(
          `${ACCOUNTS} WHERE concat(username, ' ', name) ~ $4 AND ${AFTER_AGE}`,
          [...ageParameters(after, limit), inAnyCase(search)],
        ),
      summaryOf,
    );
  }

  async setAdministrator(
    caller: Caller,
    id: string,
    isAdministrator: boolean,
  ): Promise<AccountSummary | Failure> {
    if (!isUuid(id)) return notFound('account');
    const changed = await allOrNothing(this.database.manager, async (manager) => {
      const refusal = isAdministrator ? undefined : await refusalIfLastAdministrator(manager, id);
      if (refusal) return refusal;
      await manager.update(AccountRow, { guestId: id }, { isAdministrator });
      const [row] = await manager.query<Row[]>(`${ACCOUNTS} WHERE id = $1`, [id]);
      return row ? summaryOf(row) : notFound('account');
    });
    await refreshRoles(this.database.manager, caller);
    return changed;
  }

  async erase(caller: Caller, id: string): Promise<Deleted | Failure> {
    if (id === caller.account?.id)
      return conflict('own-account', 'Erase your own account from its settings.');
    const exists = isUuid(id) && (await this.database.manager.existsBy(AccountRow, { guestId: id }));
    return exists ? this.privacy.erase(id) : notFound('account');
  }
}
