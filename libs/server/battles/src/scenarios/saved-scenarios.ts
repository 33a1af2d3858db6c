import { Injectable } from '@nestjs/common';
import { guestOf, type Caller } from '@sandtable/server-identity';
import {
  allOrNothing,
  conflict,
  Database,
  failed,
  ifEdited,
  isUuid,
  LIMITS,
  newestFirstPage,
  notFound,
  revisionOf,
  shareOf,
  type AgeCursor,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import { LessThan } from 'typeorm';
import { SavedScenarioRow } from './scenarios.entities';
import { ScenarioLibrary } from './scenario-library';
import type { SavedScenario, SavedSummary, ScenarioFile } from './scenarios.shapes';

function summaryOf({ id, savedAt, briefing }: SavedScenarioRow): SavedSummary {
  return { id, savedAt: savedAt.getTime(), briefing };
}

function editableScenario({ text, pack }: SavedScenarioRow): object {
  return { text, pack };
}

function savedOf(row: SavedScenarioRow, preview: SavedScenario['preview']): SavedScenario {
  const { text, pack } = row;
  return { ...summaryOf(row), text, pack, preview, revision: revisionOf(editableScenario(row)) };
}

@Injectable()
export class SavedScenarios {
  constructor(
    private readonly database: Database,
    private readonly library: ScenarioLibrary,
  ) {}

  mine(caller: Caller, page: ForwardPage): Promise<Connection<SavedSummary>> {
    const guest = guestOf(caller);
    return newestFirstPage(
      page,
      async (after, limit) => (failed(guest) ? [] : this.rowsOf(guest.id, after, limit)),
      summaryOf,
    );
  }

  async get(caller: Caller, id: string): Promise<SavedScenario | Failure> {
    const row = await this.owned(caller, id);
    if (failed(row)) return row;
    const { text, pack } = row;
    const checked = await this.library.check(shareOf(caller), { text, pack: pack ?? undefined });
    return savedOf(row, failed(checked) ? null : checked.preview);
  }

  async save(
    caller: Caller,
    id: string | undefined,
    file: ScenarioFile,
    expected?: Expected,
  ): Promise<SavedScenario | Failure> {
    const place = id === undefined ? await this.newPlace(caller) : await this.owned(caller, id);
    if (failed(place)) return place;
    const checked = await this.library.check(shareOf(caller), file);
    if (failed(checked)) return checked;
    const { preview, text, ...briefing } = checked;
    const row = { ...place, savedAt: new Date(), briefing, text, pack: file.pack ?? null };
    return allOrNothing(this.database.manager, async (manager) => {
      const lock = { mode: 'for_no_key_update' } as const;
      const before = await manager.findOne(SavedScenarioRow, { where: { id: row.id }, lock });
      const edited = before && ifEdited('This scenario', editableScenario(before), expected);
      if (edited) return edited;
      await manager.upsert(SavedScenarioRow, row, ['id']);
      return savedOf(row, preview);
    });
  }

  async delete(caller: Caller, id: string): Promise<Deleted | Failure> {
    const row = await this.owned(caller, id);
    if (failed(row)) return row;
    await this.database.manager.delete(SavedScenarioRow, { id });
    return { id };
  }

  async owned(caller: Caller, id: string): Promise<SavedScenarioRow | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    const row = isUuid(id)
      ? await this.database.manager.findOneBy(SavedScenarioRow, { id, guestId: guest.id })
      : null;
    return row ?? notFound('saved scenario');
  }

  private async newPlace(caller: Caller): Promise<(AgeCursor & { guestId: string }) | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    if (
      (await this.database.manager.countBy(SavedScenarioRow, { guestId: guest.id })) >= LIMITS.savedScenarios
    ) {
      return conflict(
        'too-many-scenarios',
        `The limit is ${LIMITS.savedScenarios} saved scenarios. Delete one first.`,
      );
    }
    return { id: randomUUID(), guestId: guest.id, createdAt: new Date() };
  }

  private rowsOf(guestId: string, after: AgeCursor | undefined, take: number): Promise<SavedScenarioRow[]> {
    const older = after && [
      { guestId, createdAt: LessThan(after.createdAt) },
      { guestId, createdAt: after.createdAt, id: LessThan(after.id) },
    ];
    return this.database.manager.find(SavedScenarioRow, {
      select: { id: true, createdAt: true, savedAt: true, briefing: true },
      where: older ?? { guestId },
      order: { createdAt: 'DESC', id: 'DESC' },
      take,
    });
  }
}
