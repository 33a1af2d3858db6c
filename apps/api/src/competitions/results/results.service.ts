import { Injectable } from '@nestjs/common';
import type { Side } from '@sandtable/battle';
import { Reservations } from '../../automation/reservations';
import { BattleStore } from '../../battles/battle-store';
import { conflict, failed, forbidden, notFound } from '../../common/failures';
import { guestOf, type Caller } from '../../guests/caller';
import { Desk, type Answer } from '../desk';
import { ifUnpublished } from '../store/change';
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
  ) {}

  /**
   * A seat shows its side's secrets, and organisers know every key. So a player with an account must be
   * signed in to it, and each passing of a taken seat goes in the audit trail.
   */
  async takeSeat(caller: Caller, visit: Visit, id: string): Answer {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    let place: [battleId: string, seat: Side] | undefined;
    const change = byPlayer(id, (sheet, game, corner) => {
      const { guestId, name } = sheet.entrant(game[corner] as string);
      if (guestId && guestId !== guest.id)
        return forbidden('has-account', `Sign in as ${name} to take this seat.`);
      if (!game.battleId || !game.awaitsBattle)
        return conflict('no-battle', 'This game has no battle to play.');
      place = [game.battleId, SEAT_OF[corner]];
      const verb = seatedIn(game).includes(corner) ? 'Came back to' : 'Took';
      return sheet.note('seat-taken', `${verb} the ${corner} seat for ${gameInWords(sheet, game)}.`);
    });
    const allowed = await this.changes.apply(visit.id, caller, change, visit.key);
    if (failed(allowed)) return allowed;
    const refusal = place && (await this.reservations.seat(...place, guest.id));
    if (refusal) return refusal.kind === 'Refused' ? conflict(refusal.code, refusal.message) : refusal;
    // Pages hear of it once he is seated.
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
