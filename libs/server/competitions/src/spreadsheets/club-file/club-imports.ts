import { Injectable } from '@nestjs/common';
import { counted, problemInWords } from '@sandtable/battle';
import { nameKey } from '@sandtable/competition';
import {
  BattleImporter,
  checkBattleFileJob,
  type CheckedBattleFile,
  type HiddenImport,
} from '@sandtable/server-battles';
import {
  addPlayers,
  audit,
  ensurePlace,
  foundClub,
  personId,
  Quotas,
  type Caller,
  type ClubRow,
} from '@sandtable/server-identity';
import {
  allOrNothing,
  Database,
  failed,
  invalidFile,
  JobQueue,
  RateLimits,
  shareOf,
  Workers,
  type Failure,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { CLUB_JOBS } from '../limits';
import type { ImportedClub } from '../spreadsheets.shapes';
import { readClubFileJob } from './club-file.jobs';
import { PARTS, type ClubPart, type FiledClub } from './format';
import { storeFriendlies } from './friendlies';
import { NewIds } from './new-ids';
import type { ReadClub } from './read-club';
import { storeAudit, storeCompetition } from './store-club';
import { storeClubExtras, storePdfs } from './store-extras';

type Listed = ClubPart['battles'][number];

interface CheckedFile extends ReadClub {
  battles: (Listed & { arrival: CheckedBattleFile })[];
}

/** An owner who moves their club keeps their place, if they go by the same name here. The other places await their claims. */
async function storeRoster(
  manager: EntityManager,
  caller: Caller,
  clubId: string,
  { head: { players, exporter } }: FiledClub,
): Promise<NewIds | Failure> {
  const guestId = personId(caller);
  const isOwn = ({ id, name }: ClubPart['players'][number]): boolean =>
    id === exporter && nameKey(name) === nameKey(caller.guest?.name ?? '');
  const rows = await addPlayers(
    manager,
    clubId,
    players.map((player) => (isOwn(player) ? { ...player, guestId } : player)),
  );
  if (failed(rows)) return rows;
  const ids = new NewIds();
  rows.forEach(({ id }, index) => ids.set(players[index]?.id ?? id, id));
  return (await ensurePlace(manager, clubId, guestId)) ?? ids;
}

async function storeClub(
  manager: EntityManager,
  caller: Caller,
  file: FiledClub,
): Promise<{ club: ClubRow; ids: NewIds } | Failure> {
  const club = await foundClub(manager, caller, file.head.club, { roster: false });
  if (failed(club)) return club;
  const ids = await storeRoster(manager, caller, club.id, file);
  return failed(ids) ? ids : { club, ids };
}

@Injectable()
export class ClubImports {
  /** One at a time bounds the memory that they take. */
  private readonly queue = new JobQueue({ jobs: CLUB_JOBS.imports });

  constructor(
    private readonly database: Database,
    private readonly rates: RateLimits,
    private readonly workers: Workers,
    private readonly arrivals: BattleImporter,
    private readonly quotas: Quotas,
  ) {}

  async import(caller: Caller, zip: Uint8Array): Promise<ImportedClub | Failure> {
    await this.rates.spend('imports', caller);
    return this.queue.inTurn('Importing the club', shareOf(caller), async () => {
      const file = await this.check(caller, zip);
      if (failed(file)) return file;
      const arrivals = file.battles.map(({ arrival }) => arrival);
      const store = (): Promise<ImportedClub | Failure> =>
        this.arrivals.import(arrivals, personId(caller), (landed) =>
          allOrNothing(this.database.manager, (manager) => this.save(manager, caller, file, landed)),
        );
      // The file is compressed, so its own size says little. It becomes a new club, with that club's quota.
      const bytes = arrivals.reduce((sum, arrival) => sum + arrival.bytes, file.bytes);
      return this.quotas.within('storing', personId(caller), bytes, store, { kind: 'club', bytes: 0 });
    });
  }

  private async check(caller: Caller, zip: Uint8Array): Promise<CheckedFile | Failure> {
    const read = await this.workers.run(readClubFileJob, shareOf(caller), zip);
    if (!read.ok) return invalidFile('clubFile', read.problems);
    const battles: CheckedFile['battles'] = [];
    for (const { deflated, ...listed } of read.value.battles) {
      const arrival = await this.workers.run(checkBattleFileJob, shareOf(caller), { deflated });
      if (!arrival.ok) {
        const causes = arrival.problems.slice(0, 3).map(problemInWords).join('; ');
        const message = `${PARTS.battle(listed.id)} does not verify. ${causes}`;
        return invalidFile('clubFile', [{ path: [], message }]);
      }
      battles.push({ ...listed, arrival: arrival.value });
    }
    return { ...read.value, battles };
  }

  private async save(
    manager: EntityManager,
    caller: Caller,
    checked: CheckedFile,
    battles: HiddenImport[],
  ): Promise<ImportedClub | Failure> {
    const { head, competitions } = checked;
    const stored = await storeClub(manager, caller, checked);
    if (failed(stored)) return stored;
    const { club, ids } = stored;
    const clubId = club.id;
    for (const [index, { id, visibility }] of checked.battles.entries()) {
      const landed = battles[index] as HiddenImport;
      await this.arrivals.reveal(manager, landed, { clubId, visibility });
      ids.set(id, landed.id);
    }
    await storeClubExtras(manager, clubId, ids, checked);
    for (const competition of competitions) await storeCompetition(manager, clubId, ids, competition);
    await storeFriendlies(manager, clubId, ids, head);
    await storePdfs(manager, ids, checked.pdfs);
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
