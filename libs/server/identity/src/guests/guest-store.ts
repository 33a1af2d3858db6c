import type { EntityManager } from 'typeorm';
import type { Guest } from '../callers/caller';
import { GuestRow } from './guests.entities';

export async function saveGuest(manager: EntityManager, guest: Guest): Promise<void> {
  await manager.upsert(GuestRow, guest, ['id']);
}

/** Logs go on naming a merged guest by its old id. */
export async function addFormerId(manager: EntityManager, id: string, formerId: string): Promise<void> {
  await manager.query('UPDATE guest SET former_ids = former_ids || $2::uuid WHERE id = $1', [id, formerId]);
}

/** Says whether there was one. Its account and most of what it owns go with it. */
export async function deleteGuest(manager: EntityManager, id: string): Promise<boolean> {
  return Boolean((await manager.delete(GuestRow, { id })).affected);
}
