import { Injectable } from '@nestjs/common';
import { counted, replay, type Verified } from '@sandtable/battle';
import { UnreadableFile } from '@sandtable/competition/sheets';
import type { EntityManager } from 'typeorm';
import { BattleStore } from '../../battles/battle-store';
import { audit } from '../../clubs/audit';
import { addPlayers, nameKeyOf } from '../../clubs/club-store';
import { ensurePlace, foundClub } from '../../clubs/joining';
import { allOrNothing } from '../../common/all-or-nothing';
import { failed, invalidFile, type Failure } from '../../common/failures';
import { KeyedQueue } from '../../common/keyed-queue';
import { RateLimits } from '../../common/rate-limits';
import { Database } from '../../database/database';
import { importAnnex } from '../../files/annex';
import { battleFrom } from '../../files/battle-files';
import { personId, type Caller } from '../../guests/caller';
import { Settings } from '../../settings';
import type { ImportedClub } from '../spreadsheets.shapes';
import type { ClubPart, FiledClub } from './format';
import { battlesIn, readClub, verifyBattles } from './read-club';
import { NewIds, storeAudit, storeCompetition } from './store-club';

interface CheckedFile extends FiledClub {
  zip: Uint8Array;
  findings: Map<string, Omit<Verified, 'battle'>>;
}

/** An owner who moves his club keeps his place, if he goes by the same name here. The other places await their claims. */
async function storeRoster(
  manager: EntityManager,
  caller: Caller,
  clubId: string,
  { players, exporter }: ClubPart,
): Promise<NewIds | Failure> {
  const guestId = personId(caller);
  const isHis = ({ id, name }: ClubPart['players'][number]): boolean =>
    id === exporter && nameKeyOf(name) === nameKeyOf(caller.guest?.name ?? '');
  const rows = await addPlayers(
    manager,
    clubId,
    players.map((player) => (isHis(player) ? { ...player, guestId } : player)),
  );
  if (failed(rows)) return rows;
  const ids = new NewIds();
  rows.forEach(({ id }, index) => ids.set(players[index]?.id ?? id, id));
  return (await ensurePlace(manager, clubId, guestId)) ?? ids;
}

@Injectable()
export class ClubImports {
  /** One at a time bounds the memory and the share of the processor that they take. */
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly rates: RateLimits,
  ) {}

  async import(caller: Caller, zip: Uint8Array): Promise<ImportedClub | Failure> {
    await this.rates.spend('imports', caller);
    return this.queue.run('', async () => {
      const file = await this.check(zip);
      return failed(file)
        ? file
        : allOrNothing(this.database.manager, (manager) => this.save(manager, caller, file));
    });
  }

  /** All the slow work is done here, before the transaction takes the database's connection. */
  private async check(zip: Uint8Array): Promise<CheckedFile | Failure> {
    try {
      const club = await readClub(zip, this.settings.rulesetIds);
      return { ...club, zip, findings: await verifyBattles(zip, club.head, this.settings.rulesets) };
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      return invalidFile('clubFile', [{ path: [], message: error.message }]);
    }
  }

  private async save(
    manager: EntityManager,
    caller: Caller,
    checked: CheckedFile,
  ): Promise<ImportedClub | Failure> {
    const { head, competitions, zip, findings } = checked;
    const club = await foundClub(manager, caller, head.club, { roster: false });
    if (failed(club)) return club;
    const [clubId, guestId] = [club.id, personId(caller)];
    const ids = await storeRoster(manager, caller, clubId, head);
    if (failed(ids)) return ids;

    for await (const { id, visibility, file } of battlesIn(zip, head)) {
      const found = findings.get(id) as Omit<Verified, 'battle'>;
      const battle = battleFrom(file, { ...found, battle: replay(found.ruleset, file.entries) }, guestId);
      const record = await this.store.insert(manager, { ...battle, clubId, visibility });
      await importAnnex(manager, { battleId: record.id, guestId }, file);
      ids.set(id, record.id);
    }
    for (const competition of competitions) await storeCompetition(manager, clubId, ids, competition);
    await storeAudit(manager, clubId, ids, checked.audit);
    const summary = `Imported the club from a file, with ${counted(checked.audit.length, 'earlier line')} of this trail.`;
    await audit(manager, { clubId, actor: caller, action: 'club-imported', summary });
    return {
      id: clubId,
      name: club.name,
      players: head.players.length,
      competitions: competitions.size,
      battles: head.battles.length,
    };
  }
}
