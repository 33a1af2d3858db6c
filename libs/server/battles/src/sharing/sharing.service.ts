import { Injectable } from '@nestjs/common';
import {
  anyPerson,
  argumentAt,
  audit,
  CLUB,
  hasRole,
  LiveAccess,
  memberOf,
  type Caller,
  type Permission,
} from '@sandtable/server-identity';
import {
  Database,
  forbidden,
  ifEdited,
  malformedField,
  type Expected,
  type Failure,
} from '@sandtable/server-platform';
import { battleRule } from '../access/battle-permissions';
import { isCreator, ownAccess } from '../access/access';
import { Battles, editableSharing } from '../reading/battles.service';
import type { BattleDetails } from '../reading/battles.shapes';
import { BattleStore } from '../store/battle-store';
import type { BattleSharing } from './sharing.shapes';

/** Anybody may create a battle, but only a member may put it in a club. */
export const mayCreateBattle: Permission = (attempt) =>
  argumentAt(attempt, 'input.club') ? memberOf(CLUB, 'input.club')(attempt) : anyPerson(attempt);

/** Its creator, or an organiser of its club. */
export const battleManager = battleRule(
  ({ caller }, record) =>
    isCreator(caller, record) ||
    hasRole(caller, record.clubId, 'organiser') ||
    forbidden('not-the-creator', "Only the battle's creator and its club's organisers can do that."),
);

const IN_WORDS = { public: 'public', club: 'open to the club', private: 'private' };

@Injectable()
export class BattleSharingService {
  constructor(
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly battles: Battles,
    private readonly live: LiveAccess,
  ) {}

  share(
    caller: Caller,
    id: string,
    { visibility, club }: BattleSharing,
    expected: Expected,
  ): Promise<BattleDetails | Failure> {
    return this.battles.read(caller, id, {}, async ({ record }) => {
      const clubId = club === undefined ? record.clubId : club;
      if (clubId !== record.clubId) {
        if (!isCreator(caller, record))
          return forbidden('not-the-creator', "Only the battle's creator can move it.");
        if (clubId !== null && !hasRole(caller, clubId, 'member'))
          return forbidden('not-a-member', 'You do not belong to that club.');
      }
      if (visibility === 'club' && !clubId) throw malformedField('club', 'Choose the club that may watch');
      const edited = await this.database.manager.transaction(async (manager) => {
        const before = await this.store.sharingOf(id, manager);
        const refusal = ifEdited('Who may watch', editableSharing(before), expected);
        if (refusal) return refusal;
        await this.store.share(id, { visibility, clubId }, manager);
        if (!clubId || isCreator(caller, record)) return undefined;
        const summary = `Made a battle of "${record.terms.scenario.name}" ${IN_WORDS[visibility]}.`;
        await audit(manager, { clubId, actor: caller, action: 'battle-shared', summary, subjectId: id });
        return undefined;
      });
      if (edited) return edited;
      await this.live.recheck(id);
      return this.battles.detailsOf(ownAccess(caller, { ...record, visibility, clubId }));
    });
  }

  renewLink(caller: Caller, id: string): Promise<BattleDetails | Failure> {
    return this.battles.read(caller, id, {}, async ({ record }) => {
      const spectatorSalt = await this.database.manager.transaction(async (manager) => {
        const { clubId, terms } = record;
        if (clubId && !isCreator(caller, record)) {
          const summary = `Replaced the spectator link of a battle of "${terms.scenario.name}".`;
          await audit(manager, { clubId, actor: caller, action: 'battle-shared', summary, subjectId: id });
        }
        return this.store.renewSpectatorSalt(id, manager);
      });
      await this.live.recheck(id);
      return this.battles.detailsOf(ownAccess(caller, { ...record, spectatorSalt }));
    });
  }
}
