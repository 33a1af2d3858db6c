import { Injectable } from '@nestjs/common';
import { withoutKey } from '@sandtable/server-identity';
import {
  Database,
  newToken,
  Repeater,
  reportFault,
  rulesetIn,
  Settings,
  unpack,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { importNotes } from '../notes/note-store';
import { importPhoto } from '../photos/photo-store';
import { BattleStore, type Sharing } from '../store/battle-store';
import { EntryStore } from '../store/entry-store';
import { deleteHiddenBattles, hideImport, renewLeases, revealImport } from '../store/hidden-battles';
import { insertReasons } from '../store/reasons';
import type { CheckedBattleFile } from './file-reading';

const RENEWAL_MS = 5000;

/** A battle that is stored whole, and that nobody can see yet. */
export interface HiddenImport {
  id: string;
  ruleset: string;
  guestId: string;
}

/**
 * Stores imported battles. One transaction would keep everybody else from the embedded database for
 * seconds, so a battle is stored unseen in short statements, and then revealed by one.
 */
@Injectable()
export class BattleImporter {
  /** The battles that this process is storing. */
  private readonly storing = new Set<string>();
  private repeater: Repeater | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly entries: EntryStore,
  ) {}

  start(): void {
    this.repeater = new Repeater(async () => {
      const { manager, server } = this.database;
      if (this.storing.size > 0) await renewLeases(manager, [...this.storing]);
      // The embedded database has no other process whose lease could still hold.
      await deleteHiddenBattles(
        manager,
        ({ id, isLeased }) => !this.storing.has(id) && !(server && isLeased),
      );
    }, RENEWAL_MS);
  }

  async stop(): Promise<void> {
    await this.repeater?.stop();
  }

  /** Stores the battles, for `finish` to reveal. Whatever it has not revealed is deleted. Call it outside any transaction. */
  async import<Result>(
    files: CheckedBattleFile[],
    guestId: string,
    finish: (stored: HiddenImport[]) => Promise<Result>,
  ): Promise<Result> {
    const stored: HiddenImport[] = [];
    try {
      await withoutKey(async () => {
        for (const file of files) {
          const battleId = await this.storeOpening(file);
          stored.push({ id: battleId, ruleset: file.ruleset, guestId });
          for (const batch of file.entries)
            await this.entries.append(battleId, { entries: unpack(batch) }, this.database.manager);
          await this.storeAttachments(file, { battleId, guestId });
        }
      });
      return await finish(stored);
    } finally {
      const ids = new Set(stored.map(({ id }) => id));
      await withoutKey(() => deleteHiddenBattles(this.database.manager, ({ id }) => ids.has(id))).catch(
        reportFault,
      );
      for (const id of ids) this.storing.delete(id);
    }
  }

  async reveal(
    manager: EntityManager,
    { id, ruleset, guestId }: HiddenImport,
    sharing: Partial<Sharing> = {},
  ): Promise<void> {
    if (!(await revealImport(manager, id, { ...sharing, ruleset, creatorId: guestId })))
      throw new Error('An import stalled for so long that another process deleted it.');
  }

  private storeOpening(file: CheckedBattleFile): Promise<string> {
    return this.database.manager.transaction(async (manager) => {
      const { id } = await this.store.insert(manager, {
        ...unpack(file.opening),
        ruleset: rulesetIn(this.settings.rulesets, file.ruleset),
        // It rolls no more dice; the secret keys only its spectator link.
        creatorId: null,
        imported: true,
        fileDigest: file.digest,
        botPace: 0,
        secret: newToken(),
      });
      await hideImport(manager, id);
      this.storing.add(id);
      return id;
    });
  }

  private async storeAttachments(
    { reasons, notes, photos }: CheckedBattleFile,
    owner: { battleId: string; guestId: string },
  ): Promise<void> {
    const { manager } = this.database;
    for (const batch of reasons) await insertReasons(manager, owner.battleId, unpack(batch));
    for (const batch of notes) await importNotes(manager, owner, unpack(batch));
    for (const photo of photos) await importPhoto(manager, owner, photo);
  }
}
