import { argumentAt, type AccessRequest, type Permission } from '@sandtable/server-identity';
import { failed, forbidden, notFound } from '@sandtable/server-platform';
import { accessTo, actingSeat, isCreator } from './access';
import { BattleStore, type BattleRecord } from '../store/battle-store';
import { RevocableKeys } from './revocable-keys';

/** `argument` names the battle's id. By default it is `battle`, or else `id`. */
type Rule = (argument?: string) => Permission;

/** A permission that depends on a battle. `judge` refuses by returning a failure. A handler gets the battle by `@Loaded()`. */
export function battleRule(judge: (attempt: AccessRequest, record: BattleRecord) => unknown): Rule {
  return (argument) => async (attempt) => {
    // A path has no `battle` unless its route names one: the guard leaves it out of the query.
    const id = argumentAt(attempt, argument ?? ('battle' in attempt.args ? 'battle' : 'id'));
    const record = await attempt.services.get(BattleStore).find(id);
    attempt.loaded = record;
    return record ? [await judge(attempt, record)].find(failed) : notFound('battle');
  };
}

/** Its seats, its creator, those who give its spectator `key`, and those whom its visibility lets in. */
export const battleViewer = battleRule(async (attempt, record) => {
  const key = argumentAt(attempt, 'key') || argumentAt(attempt, 'input.key');
  return accessTo(
    attempt.caller,
    record,
    { key },
    await attempt.services.get(RevocableKeys).opens(record, key),
  );
});

/** Whoever holds a seat, the umpire's included. */
export const battleSeat = battleRule(({ caller }, record) => actingSeat(caller, record));

export const battleCreator = battleRule(
  ({ caller }, record) =>
    isCreator(caller, record) || forbidden('not-the-creator', "Only the battle's creator can do that."),
);
