import { accessTo, actingSeat, isCreator } from '../../../battles/src/access/access';
import type { BattleRecord } from '../../../battles/src/store/battle-store';
import { failed, forbidden, notFound } from '../../../platform/src/common/failures';
import type { Caller } from '../guests/caller';
import { argumentAt, type Attempt, type Permission } from './allow';

/** `argument` names the battle's id. By default it is `battle`, or else `id`. */
type Rule = (argument?: string) => Permission;

const judged = new WeakMap<Caller, BattleRecord>();

/** The battle as this operation's permission has just read it, which spares a busy path a second query. */
export function judgedBattle(caller: Caller, id: string): BattleRecord {
  const record = judged.get(caller);
  if (record?.id !== id) throw new Error("This operation's permission did not read its battle.");
  return record;
}

/** A permission that depends on a battle. `judge` refuses by returning a failure. */
export function battleRule(judge: (attempt: Attempt, record: BattleRecord) => unknown): Rule {
  return (argument) => async (attempt) => {
    // A path has no `battle` unless its route names one: the guard leaves it out of the query.
    const id = argumentAt(attempt, argument ?? ('battle' in attempt.args ? 'battle' : 'id'));
    const record = await attempt.findBattle(id);
    if (record) judged.set(attempt.caller, record);
    return record ? [await judge(attempt, record)].find(failed) : notFound('battle');
  };
}

/** Its seats, its creator, those who give its spectator `key`, and those whom its visibility lets in. */
export const battleViewer = battleRule(async (attempt, record) => {
  const key = argumentAt(attempt, 'key') || argumentAt(attempt, 'input.key');
  return accessTo(attempt.caller, record, { key }, await attempt.isLentKey(record, key));
});

/** Whoever holds a seat, the umpire's included. */
export const battleSeat = battleRule(({ caller }, record) => actingSeat(caller, record));

export const battleCreator = battleRule(
  ({ caller }, record) =>
    isCreator(caller, record) || forbidden('not-the-creator', "Only the battle's creator can do that."),
);
