import type { SeatChange } from '@sandtable/battle';
import type { EntityManager } from 'typeorm';

/** Pieces of SQL, for statements that must read battles in the same pass. Their arguments are SQL too. */
export interface BattleSql {
  /** A subquery of every battle's `id`, `creator_id`, `club_id`, `created_at`, `paid_by` and `is_counted`. */
  battles: string;
  /** Selects the club of each battle in which this person has a seat. */
  clubsSeating(personId: string): string;
  scenarioName(battleId: string): string;
}

/** All that this library asks of battles, which are a layer above it. What takes a manager joins its transaction. */
export interface BattleHooks {
  sql: BattleSql;
  hasBattles(personId: string): Promise<boolean>;
  /** The battles in which both have a seat. */
  sharedBy(manager: EntityManager, one: string, other: string): Promise<{ id: string; isLive: boolean }[]>;
  /** Passes on a guest's seats in live battles, except where the other person sits too. */
  passSeats(from: string, to: { person: string; how: SeatChange }): Promise<void>;
  /** Contests every offer of a person's seats. */
  keepSeats(personId: string): Promise<void>;
  /** A club's battles copy their players' names from its roster. */
  renameSeats(manager: EntityManager, clubId: string, from: string, to: string): Promise<void>;
  /** Before a club is deleted: the battles that only its members could watch become private. */
  releaseFromClub(manager: EntityManager, clubId: string): Promise<unknown>;
  /**
   * Before a person is erased: deletes the battles that nobody else is in. Call the result after the commit, to
   * concede the others.
   */
  abandonBattles(manager: EntityManager, personId: string): Promise<() => Promise<void>>;
  /** Deletes those of these battles that nobody is in. */
  discardEmpty(manager: EntityManager, battleIds: string[]): Promise<unknown>;
}
