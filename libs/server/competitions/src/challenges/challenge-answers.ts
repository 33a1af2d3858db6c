import { Injectable } from '@nestjs/common';
import { bySide, SIDES, type BySide } from '@sandtable/battle';
import { BattleOpening, ScenarioLibrary } from '@sandtable/server-battles';
import { personId, type Caller } from '@sandtable/server-identity';
import {
  allOrNothing,
  conflict,
  Database,
  failed,
  notFound,
  RateLimits,
  shareOf,
  type Failure,
} from '@sandtable/server-platform';
import { randomInt } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { insertFriendly } from '../friendlies/friendly-store';
import { holdGame } from '../store/game-lookup';
import { ChallengeStore, noLongerOpen, statusOf } from './challenge-store';
import { placesOf, playedWithOf } from './challenge-terms';
import { ChallengeViews } from './challenge-views';
import type { ChallengeRow } from './challenges.entities';
import type { Challenge } from './challenges.shapes';
import { RematchOffers } from './rematch-offers';

const LEFT_THE_CLUB = conflict('left-the-club', 'One of you is no longer a member of the club.');
const GAME_REMOVED = conflict('game-removed', 'The club no longer has this game.');

/** Accepting, declining and withdrawing. Each can be repeated, and gives the same answer. */
@Injectable()
export class ChallengeAnswers {
  constructor(
    private readonly database: Database,
    private readonly library: ScenarioLibrary,
    private readonly opening: BattleOpening,
    private readonly store: ChallengeStore,
    private readonly rematches: RematchOffers,
    private readonly views: ChallengeViews,
    private readonly rates: RateLimits,
  ) {}

  async accept(caller: Caller, row: ChallengeRow): Promise<Challenge | Failure> {
    const isOpen = statusOf(row) === 'open';
    const accepting = (): Promise<Failure | undefined> =>
      row.rematchOf ? this.rematches.accept(caller, row) : this.begin(caller, row);
    const failure = isOpen ? await accepting() : undefined;
    const challenge = await this.views.one(caller, row.id);
    if (failed(challenge) || (challenge.status === 'accepted' && challenge.to?.mine)) return challenge;
    return failure && challenge.status === 'open' ? failure : noLongerOpen(challenge.status);
  }

  async end(
    caller: Caller,
    row: ChallengeRow,
    status: 'declined' | 'withdrawn',
  ): Promise<Challenge | Failure> {
    const by = personId(caller);
    if (statusOf(row) === 'open') {
      await (row.rematchOf
        ? this.rematches.end(row, status, by)
        : this.database.manager.transaction((manager) => this.store.end(manager, row, status, by)));
    }
    const challenge = await this.views.one(caller, row.id);
    return failed(challenge) || challenge.status === status ? challenge : noLongerOpen(challenge.status);
  }

  /** The battle is stored with the answer, so whoever loses a race leaves none behind. */
  private async begin(caller: Caller, row: ChallengeRow): Promise<Failure | undefined> {
    await this.rates.spend('battles', caller);
    const { fromId, clubId, terms, setup } = row;
    const sendersSide = terms.side ?? SIDES[randomInt(2)];
    const people = bySide((side) => (side === sendersSide ? (fromId as string) : personId(caller)));
    if (!setup)
      return allOrNothing(this.database.manager, (manager) => this.agree(manager, caller, row, people));
    const playable = await this.library.prepare(shareOf(caller), setup);
    if (failed(playable))
      return conflict('outdated-setup', `It can no longer be played. ${playable.message}`);
    const opened = await this.opening.createWith(
      {
        ...playable,
        clubId,
        // As in a competition, nobody can then pass a seat on or hide the battle.
        ...(terms.rated ? { creatorId: null, visibility: 'club' } : { creatorId: fromId }),
        seating: bySide((side) => ({ holder: 'guest', guestId: people[side] })),
      },
      (manager, battle) => this.agree(manager, caller, row, people, battle.id),
    );
    return failed(opened) ? opened : undefined;
  }

  private async agree(
    manager: EntityManager,
    caller: Caller,
    { id }: ChallengeRow,
    people: BySide<string>,
    battleId: string | null = null,
  ): Promise<Failure | undefined> {
    const row = await this.store.lock(manager, id);
    if (!row?.clubId) return notFound('challenge');
    if (statusOf(row) !== 'open') return noLongerOpen(statusOf(row));
    const { clubId, terms } = row;
    const { ruleset, rated, clubNight } = terms;
    const places = await placesOf(manager, clubId, people.blue, people.red);
    if (!places) return LEFT_THE_CLUB;
    if (!(await holdGame(manager, ruleset.id))) return GAME_REMOVED;
    if (rated || clubNight) {
      await insertFriendly(manager, {
        ...places,
        ...(clubNight && { startsAt: new Date(clubNight.startsAt), place: clubNight.place }),
        clubId,
        rated,
        battleId,
        ruleset: ruleset.id,
        playedWith: playedWithOf(terms),
      });
    }
    await this.store.end(manager, row, 'accepted', personId(caller), { toId: personId(caller), battleId });
    return undefined;
  }
}
