import type { Seat } from '@sandtable/battle';
import type { EntityManager } from 'typeorm';
import { CredentialRow } from './guests.entities';

export function passSeatToken(
  manager: EntityManager,
  battleId: string,
  seat: Seat,
  guestId: string,
): Promise<unknown> {
  return manager.update(CredentialRow, { battleId, seat }, { guestId });
}

export function revokeSeatToken(manager: EntityManager, battleId: string, seat: Seat): Promise<unknown> {
  return manager.delete(CredentialRow, { battleId, seat });
}
