import { Injectable } from '@nestjs/common';
import type { Seat } from '@sandtable/battle';
import { guestOf, type Caller } from '@sandtable/server-identity';
import { failed, RateLimits, type Failure } from '@sandtable/server-platform';
import { BattleOpening, type Opening } from './battle-opening';
import { Referee } from '../referee/referee';
import { Setups } from './setups';
import { ownAccess } from '../access/access';
import { Battles } from '../reading/battles.service';
import type { CreateBattle, CreatedBattle } from './creation.shapes';
import { seatingOf } from './seating-plan';

type Arrangements = Pick<CreateBattle, Seat | 'contribution' | 'pace' | 'visibility' | 'club'>;
type Prepared = Pick<Opening, 'ruleset' | 'setup' | 'fork'>;

@Injectable()
export class BattleCreation {
  constructor(
    private readonly setups: Setups,
    private readonly opening: BattleOpening,
    private readonly battles: Battles,
    private readonly referee: Referee,
    private readonly rates: RateLimits,
  ) {}

  create(caller: Caller, input: CreateBattle): Promise<CreatedBattle | Failure> {
    return this.createFrom(caller, input, () => this.setups.forBattle(caller, input));
  }

  /** `prepare` is costly, and runs only for a caller who may create a battle. */
  async createFrom(
    caller: Caller,
    arrangements: Arrangements,
    prepare: () => Promise<Prepared | Failure>,
  ): Promise<CreatedBattle | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    await this.rates.spend('battles', caller);
    const prepared = await prepare();
    if (failed(prepared)) return prepared;

    const { pace, visibility, club: clubId } = arrangements;
    const seating = seatingOf(arrangements, guest.id);
    const { record, invitations } = await this.opening.create({
      ...prepared,
      seating,
      caller,
      creatorId: guest.id,
      pace,
      visibility,
      clubId,
    });
    if (record.dueAt) this.referee.alarms.emit('due', record.id, record.dueAt);
    return { battle: this.battles.detailsOf(ownAccess(caller, record)), invitations };
  }
}
