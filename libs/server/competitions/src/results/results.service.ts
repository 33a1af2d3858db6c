import { Injectable } from '@nestjs/common';
import { Reservations } from '../../../battles/src/automation/reservations';
import { BattleStore } from '../../../battles/src/battles/battle-store';
import { conflict, failed, forbidden, notFound } from '../../../platform/src/common/failures';
import { guestOf, type Caller } from '../../../identity/src/guests/caller';
import { Desk, type Answer } from '../desk';
import { KeyedSeats, sitByKey, type Sitting } from '../keys/keyed-seats';
import { ifUnpublished, type Change } from '../store/change';
import { Changes } from '../store/changes';
import { raiseVersion } from '../store/saving';
import type { Visit } from '../visit';
import { SEAT_OF, seatedIn } from './corners';
import { isPastDeadline, settleOverdue } from './overdue';
import { byPlayer } from './reports';
import { gameInWords } from './settling';

/** The results that depend on battles. */
@Injectable()
export class Results {
  constructor(
    private readonly desk: Desk,
    private readonly changes: Changes,
    private readonly battles: BattleStore,
    private readonly reservations: Reservations,
    private readonly keyedSeats: KeyedSeats,
  ) {}

  /**
   * A seat shows its side's secrets, and organisers know every link. So a player with an account must be
   * signed in to it, and anybody else keeps the seat only while their key works.
   */
  async takeSeat(caller: Caller, visit: Visit, id: string): Answer {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    let sitting: Sitting | undefined;
    const ask = byPlayer(id, (sheet, game, corner) => {
      const { guestId, name } = sheet.entrant(game[corner] as string);
      if (guestId && guestId !== guest.id)
        return forbidden('has-account', `Sign in as ${name} to take this seat.`);
      if (!game.battleId || !game.awaitsBattle)
        return conflict('no-battle', 'This game has no battle to play.');
      sitting = { battleId: game.battleId, seat: SEAT_OF[corner], guestId: guest.id };
      const verb = seatedIn(game).includes(corner) ? 'Came back to' : 'Took';
      return sheet.note('seat-taken', `${verb} the ${corner} seat for ${gameInWords(sheet, game)}.`);
    });
    const change: Change = async (sheet, manager, viewer) =>
      (await ask(sheet, manager, viewer)) ?? (sitting && sitByKey(manager, sheet, sitting, viewer));
    const allowed = await this.changes.apply(visit.id, caller, change, visit.key);
    if (failed(allowed)) return allowed;
    const refusal = sitting && (await this.reservations.seat(sitting.battleId, sitting.seat, guest.id));
    if (refusal) return refusal.kind === 'Refused' ? conflict(refusal.code, refusal.message) : refusal;
    // The key may have ended while the seat was being taken.
    if (sitting) await this.keyedSeats.recheck(sitting.battleId);
    // Pages hear of it once they are seated.
    return this.desk.change(visit, (_sheet, manager) => raiseVersion(manager, visit.id));
  }

  forfeitOverdue(visit: Visit, number: number): Answer {
    return this.desk.change(visit, (sheet, manager) => {
      const round = sheet.rounds[number - 1];
      if (!round) return notFound('round');
      return (
        ifUnpublished(round) ?? settleOverdue(sheet, manager, this.battles, (game) => game.round === number)
      );
    });
  }

  /** Takes the results of closed battles, and settles what is past its deadline. Doing it again changes nothing. */
  async catchUp(competitionId: string): Promise<void> {
    await this.changes.apply(competitionId, null, (sheet, manager) =>
      settleOverdue(sheet, manager, this.battles, (game) => isPastDeadline(sheet, game)),
    );
  }
}
