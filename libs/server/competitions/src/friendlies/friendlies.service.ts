import { Injectable } from '@nestjs/common';
import { audit, mention, personId, type Caller } from '@sandtable/server-identity';
import {
  AFTER_AGE,
  ageParameters,
  allOrNothing,
  conflict,
  Database,
  failed,
  forbidden,
  newestFirstPage,
  notFound,
  RateLimits,
  Settings,
  type Connection,
  type Failure,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { ChallengeNotices } from '../core/challenge-notices';
import type { FriendlyResult } from '../model/friendly-result';
import { FriendlyRow } from '../model/friendly.entities';
import type { FriendliesQuery, Friendly, FriendlyRuling } from './friendlies.shapes';
import { FriendlyResults } from './friendly-results';
import { loadFriendlies, lockFriendly, playsInSql, type FriendlyRecord } from './friendly-store';
import { friendlyViewOf, mayRuleOn } from './friendly-view';
import { standsAtAfterReport } from './standing-result';

const MOST_SHOWN = 100;

const ONLINE = conflict('played-online', 'This friendly is played online, so its battle gives the result.');
const SETTLED = conflict('already-settled', 'This friendly has its result. An organiser can correct it.');
const OWN_GAME = forbidden('own-game', 'Another organiser must rule on a friendly that you played in.');

function resultInWords({ first, second }: FriendlyRow, result: FriendlyResult): string {
  if (result === 'draw' || result === 'notPlayed') return result === 'draw' ? 'a draw' : 'not played';
  return `a win for ${mention(result === 'firstWon' ? first : second)}`;
}

@Injectable()
export class Friendlies {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly results: FriendlyResults,
    private readonly notices: ChallengeNotices,
    private readonly rates: RateLimits,
  ) {}

  ofClub(
    caller: Caller,
    clubId: string,
    { player, ...page }: FriendliesQuery,
  ): Promise<Connection<Friendly>> {
    // A rematch is no friendly until it is accepted.
    const shown = `club_id = $4 AND ($5::uuid IS NULL OR $5 IN (first_id, second_id))
      AND NOT EXISTS (SELECT FROM challenge WHERE challenge.battle_id = friendly.battle_id AND status = 'open')`;
    return newestFirstPage(
      page,
      (after, limit) =>
        loadFriendlies(this.database.manager, `${shown} AND ${AFTER_AGE}`, [
          ...ageParameters(after, limit),
          clubId,
          player ?? null,
        ]),
      (record) => friendlyViewOf(this.settings, caller, record),
    );
  }

  /** A person's club nights that have no result yet, the soonest first. */
  async awaiting(caller: Caller, person: string): Promise<Friendly[]> {
    const rest = `outcome IS NULL AND starts_at IS NOT NULL AND ${playsInSql('$1')} ORDER BY starts_at LIMIT $2`;
    const records = await loadFriendlies(this.database.manager, rest, [person, MOST_SHOWN]);
    return records.map((record) => friendlyViewOf(this.settings, caller, record));
  }

  /** The same word from both players settles it. */
  async report(caller: Caller, id: string, result: FriendlyResult): Promise<Friendly | Failure> {
    await this.rates.spend('challenges', caller);
    const by = personId(caller);
    return this.change(caller, id, async (manager, friendly) => {
      const { outcome, startsAt, people, judges } = friendly;
      if (outcome) return outcome === result ? undefined : SETTLED;
      if (!startsAt) return ONLINE;
      const [own, other] =
        people[0] === by ? (['firstSays', 'secondSays'] as const) : (['secondSays', 'firstSays'] as const);
      if (friendly[own] === result) return undefined;
      const standsAt = standsAtAfterReport(friendly, people[0] === by ? 0 : 1, startsAt);
      await manager.update(FriendlyRow, { id }, { [own]: result, standsAt });
      if (friendly[other] === result) return void (await this.results.settle(manager, friendly, result));
      const isCalledOff = result === 'notPlayed' && (await this.isYetToBegin(manager, friendly));
      if (isCalledOff) await this.results.settle(manager, friendly, result);
      const event = isCalledOff ? 'challengeDeclined' : 'friendlyReported';
      const told = friendly[other] ? [...people, ...judges] : people;
      await this.notices.publish(manager, {
        // It is not answered on the battle's page, so the battle is not named.
        facts: { event, challengeId: id, by, isRematch: false, battleId: null },
        people: told.flatMap((person) => (person && person !== by ? [person] : [])),
      });
      return undefined;
    });
  }

  rule(caller: Caller, id: string, { result, reason }: FriendlyRuling): Promise<Friendly | Failure> {
    return this.change(caller, id, async (manager, friendly) => {
      if (!mayRuleOn(caller, friendly)) return OWN_GAME;
      const { clubId, first, second } = friendly;
      await this.results.settle(manager, friendly, result);
      const summary = `Ruled the friendly between ${mention(first)} and ${mention(second)} ${resultInWords(friendly, result)}.`;
      await audit(manager, {
        clubId,
        actor: caller,
        action: 'friendly-ruled',
        summary,
        reason,
        subjectId: id,
      });
      return undefined;
    });
  }

  /** Until then either player may call it off alone. */
  private async isYetToBegin(manager: EntityManager, friendly: FriendlyRecord): Promise<boolean> {
    const { startsAt, firstSays, secondSays } = friendly;
    if (!startsAt || startsAt <= new Date() || firstSays || secondSays) return false;
    return !(await this.results.hasOrders(manager, friendly));
  }

  private change(
    caller: Caller,
    id: string,
    work: (manager: EntityManager, friendly: FriendlyRecord) => Promise<Failure | undefined>,
  ): Promise<Friendly | Failure> {
    return allOrNothing(this.database.manager, async (manager) => {
      const friendly = await this.results.lockUpToDate(manager, id);
      const failure = friendly ? await work(manager, friendly) : notFound('friendly');
      if (failed(failure)) return failure;
      return friendlyViewOf(this.settings, caller, (await lockFriendly(manager, id)) as FriendlyRecord);
    });
  }
}
