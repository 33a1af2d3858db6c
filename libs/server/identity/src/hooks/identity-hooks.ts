import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { BattleHooks } from './battle-hooks';
import type { PersonalData } from './personal-data';

/** A mail about an account: to confirm its address, or to choose a new password. */
export type LetterKind = 'confirmation' | 'reset';

/** How this library reaches the layers above it. Their modules fill it in as they are constructed. */
@Injectable()
export class IdentityHooks {
  /** In the order in which a person's data is exported, merged and erased. */
  readonly personalData: PersonalData[] = [];
  /** Each is the last step of an erasure's transaction before the person's row is deleted. */
  readonly onErasure: ((manager: EntityManager, personId: string) => Promise<unknown>)[] = [];
  /** Each runs in the transaction that stores a new request to join a club. */
  readonly onJoinRequest: ((
    manager: EntityManager,
    request: { clubId: string; requestId: string },
  ) => Promise<unknown>)[] = [];
  /** Each runs in the transaction that asks for letters. `AccountLetters` writes them as they are sent. */
  readonly onLetter: ((manager: EntityManager, kind: LetterKind, guestIds: string[]) => Promise<unknown>)[] =
    [];
  /** Each runs in the transaction that confirms an account's email address, or removes it. */
  readonly onEmailChange: ((
    manager: EntityManager,
    guestId: string,
    hasAddress: boolean,
  ) => Promise<unknown>)[] = [];
  private battleHooks: BattleHooks | undefined;

  get battles(): BattleHooks {
    if (!this.battleHooks) throw new Error('No module has provided the battle hooks.');
    return this.battleHooks;
  }

  provideBattles(hooks: BattleHooks): void {
    this.battleHooks = hooks;
  }
}
