import type { EntityManager } from 'typeorm';

export interface GuestMerge {
  /** The guest that a browser was before it signed in. */
  from: string;
  /** The account's guest. */
  to: string;
  /** Battles in which both have a seat. Whatever belongs to these stays with `from`. */
  exceptBattles: string[];
}

/** What one feature keeps about people, who are named by guest id. Each call is part of one transaction. */
export interface PersonalData {
  /** Its key in an export, such as `notes`. */
  name: string;
  /** Plain JSON values. */
  export(manager: EntityManager, guestId: string): Promise<unknown>;
  /** Runs before the guest's row is deleted, for what its foreign keys do not see to. */
  erase?(manager: EntityManager, guestId: string): Promise<unknown>;
  merge?(manager: EntityManager, merge: GuestMerge): Promise<unknown>;
}
