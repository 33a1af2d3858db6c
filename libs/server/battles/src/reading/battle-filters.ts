import { Injectable } from '@nestjs/common';
import type { Caller } from '@sandtable/server-identity';
import { malformedField, Settings } from '@sandtable/server-platform';
import type { BattleConditions } from '../store/battle-store';
import type { BattleFilter } from './battles.shapes';

/** The ids of the battles in which the caller may know that this roster player has a seat. */
type BattlesOfPlayer = (caller: Caller, playerId: string) => Promise<string[]>;

/** Turns a list's filter into conditions for the store. */
@Injectable()
export class BattleFilters {
  private battlesOfPlayer: BattlesOfPlayer = async () => [];

  constructor(private readonly settings: Settings) {}

  /** Only a higher layer knows whom a competition has seated. */
  findPlayersWith(find: BattlesOfPlayer): void {
    this.battlesOfPlayer = find;
  }

  async conditionsOf(
    caller: Caller,
    { phase, ruleset, player, since }: BattleFilter,
  ): Promise<BattleConditions> {
    const { rulesetIds } = this.settings;
    if (ruleset !== undefined && !rulesetIds.includes(ruleset))
      throw malformedField('ruleset', `Expected one of ${rulesetIds.join(', ')}`);
    const ids = player === undefined ? undefined : await this.battlesOfPlayer(caller, player);
    return { phase, ruleset, since, ids };
  }
}
