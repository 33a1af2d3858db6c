import { Injectable } from '@nestjs/common';
import { bySide, isRefusal } from '@sandtable/battle';
import {
  BattleOpening,
  Battles,
  BattleStore,
  EntryStore,
  sameSetup,
  type BattleRecord,
  type CreatedBattle,
} from '@sandtable/server-battles';
import { guestOf, hasRole, personId, type Caller } from '@sandtable/server-identity';
import {
  Database,
  failed,
  forbidden,
  RateLimits,
  shareOf,
  Workers,
  type Failure,
} from '@sandtable/server-platform';
import { In, type EntityManager } from 'typeorm';
import { insertFriendly } from '../friendlies/friendly-store';
import { FriendlyRow } from '../model/friendly.entities';
import { ChallengeStore, statusOf } from './challenge-store';
import { placesOf, playedWithOf, publicTermsOf } from './challenge-terms';
import { ChallengeRow } from './challenges.entities';
import { RematchOffers } from './rematch-offers';
import { rematchSeating, type RematchSeating } from './rematch-seating';
import { RematchVersions } from './rematch-versions';

const OFFERED_MEANWHILE = forbidden('no-rematch', 'The offer of a rematch has just changed. Try again.');
const DECLINED = forbidden(
  'rematch-declined',
  'Your opponent has declined a rematch. They can still offer one.',
);

function standingOffer(manager: EntityManager, rematchOf: string): Promise<ChallengeRow | null> {
  return manager.findOneBy(ChallengeRow, { rematchOf, status: In(['open', 'accepted']) });
}

/** A battle has one rematch, however often and by whichever player it is asked for. */
@Injectable()
export class Rematches {
  constructor(
    private readonly database: Database,
    private readonly battles: Battles,
    private readonly records: BattleStore,
    private readonly entries: EntryStore,
    private readonly workers: Workers,
    private readonly opening: BattleOpening,
    private readonly store: ChallengeStore,
    private readonly offers: RematchOffers,
    private readonly versions: RematchVersions,
    private readonly rates: RateLimits,
  ) {}

  async ask(caller: Caller, record: BattleRecord): Promise<CreatedBattle | Failure> {
    const guest = guestOf(caller);
    const seating = failed(guest) ? guest : rematchSeating(record, guest.id);
    if (failed(seating)) return seating;
    const first = (await this.join(caller, record)) ?? (await this.offer(caller, record, seating));
    const id = first === OFFERED_MEANWHILE ? ((await this.join(caller, record)) ?? first) : first;
    const battle = failed(id) ? id : await this.battles.get(caller, id, {});
    return failed(battle) ? battle : { battle, invitations: [] };
  }

  /** The battle of the offer that stands, if one does. Asking for a rematch accepts the other player's. */
  private async join(caller: Caller, { id }: BattleRecord): Promise<string | undefined> {
    const row = await standingOffer(this.database.manager, id);
    if (row?.status !== 'open') return row?.battleId ?? undefined;
    if (statusOf(row) === 'expired') await this.offers.end(row, 'expired', null);
    else if (row.toId === personId(caller)) await this.offers.accept(caller, row);
    return (await standingOffer(this.database.manager, id))?.battleId ?? undefined;
  }

  private async offer(
    caller: Caller,
    record: BattleRecord,
    { side, other, opponentId }: RematchSeating,
  ): Promise<string | Failure> {
    const [fromId, rematchOf, { manager }] = [personId(caller), record.id, this.database];
    if (await manager.existsBy(ChallengeRow, { rematchOf, fromId, status: 'declined' })) return DECLINED;
    await this.rates.spend('battles', caller);
    const setup = await sameSetup({ workers: this.workers, entries: this.entries }, shareOf(caller), record);
    if (isRefusal(setup)) return forbidden('no-rematch', setup.message);

    const playable = { ruleset: record.ruleset, setup };
    const people = bySide((each) => (each === side ? fromId : (opponentId ?? fromId)));
    const clubId = hasRole(caller, record.clubId, 'member') ? record.clubId : null;
    // Only a battle online has the clock and the dice that a rating can rest on without a report.
    const wasRated =
      setup.table === 'mapped' && (await manager.existsBy(FriendlyRow, { battleId: rematchOf, rated: true }));
    const places = wasRated && clubId ? await placesOf(manager, clubId, people.blue, people.red) : undefined;
    const rated = places !== undefined;
    const terms = { ...publicTermsOf(playable), isOwnScenario: false, side, clubNight: null, rated };
    const opened = await this.opening.createWith(
      {
        ...playable,
        clubId,
        visibility: record.visibility === 'club' && !clubId ? 'private' : record.visibility,
        creatorId: rated ? null : fromId,
        pace: record.botPace,
        seating: bySide((each) => (each === side ? { holder: 'guest', guestId: fromId } : other)),
      },
      async (inside, { id: battleId, ruleset }) => {
        // The old battle's row makes two offers take turns.
        await this.records.sharingOf(rematchOf, inside);
        if (await standingOffer(inside, rematchOf)) return OFFERED_MEANWHILE;
        const challenge = { fromId, toId: opponentId, rematchOf, battleId, terms };
        await this.store.insert(inside, challenge, opponentId ? 'open' : 'accepted');
        if (!places || !clubId) return undefined;
        const playedWith = playedWithOf(terms);
        await insertFriendly(inside, { ...places, clubId, ruleset: ruleset.id, rated, battleId, playedWith });
        return undefined;
      },
    );
    if (failed(opened)) return opened;
    this.versions.announce(rematchOf);
    return opened.record.id;
  }
}
