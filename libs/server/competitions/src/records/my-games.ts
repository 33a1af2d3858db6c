import { Injectable } from '@nestjs/common';
import { formatOf } from '@sandtable/competition';
import { BattleStore, summaryOf, type BattleSummary } from '@sandtable/server-battles';
import { guestOf, type Caller } from '@sandtable/server-identity';
import { Database, failed } from '@sandtable/server-platform';
import { In, IsNull, Not } from 'typeorm';
import { OPENING_ENTRIES } from '../friendlies/friendly-results';
import { FriendlyRow } from '../model/friendly.entities';
import { CompetitionCache } from '../store/competition-cache';
import { loadCompetitionRecords } from '../store/loading';
import { CompetitionViews } from '../views/competition-views';
import { promptsFor } from './prompts';
import type { MyGame, MyGames } from './records.shapes';
import { GAMES_BY_ENTRANT, ShownGames, type ShownGame } from './shown-games';
import { IS_ENTRANT } from '../model/pairs';

const MOST_OF_EACH = 200;

const OPEN_GAMES = `${GAMES_BY_ENTRANT} JOIN player ON ${IS_ENTRANT}
  WHERE guest_id = $1 AND result IS NULL AND second_id IS NOT NULL
  ORDER BY deadline NULLS LAST, published_at LIMIT ${MOST_OF_EACH}`;

const CHECK_INS = `check_in_open AND status <> 'draft' AND competition.id IN
  (SELECT competition_id FROM entrant JOIN player ON ${IS_ENTRANT}
   WHERE guest_id = $1 AND NOT checked_in AND NOT dropped)
  ORDER BY starts_at LIMIT ${MOST_OF_EACH}`;

function taskOf({ competition, game }: ShownGame, yourTurn: BattleSummary[]): MyGame['todo'] {
  const { status, battle, ready, mySide } = game;
  if (status !== 'pending') return game.awaitsAnswer && game.canConfirm ? 'confirm' : 'wait';
  if (formatOf(competition.format).hasChallenges && !ready.some((side) => side === mySide))
    return 'answerChallenge';
  if (!battle || !game.canTakeSeat) return 'play';
  if (!battle.seated.some((side) => side === mySide)) return 'takeSeat';
  return yourTurn.some(({ id }) => id === battle.id) ? 'play' : 'wait';
}

@Injectable()
export class MyGamesService {
  constructor(
    private readonly database: Database,
    private readonly battles: BattleStore,
    private readonly cache: CompetitionCache,
    private readonly games: ShownGames,
    private readonly views: CompetitionViews,
  ) {}

  async of(caller: Caller): Promise<MyGames> {
    const guest = guestOf(caller);
    if (failed(guest)) return { yourTurn: [], seatsOnOffer: [], games: [], checkIns: [], prompts: [] };
    const unfinished = await this.unfinishedOf(caller, guest.id);
    const toCome = await this.clubNightsToCome(unfinished);
    const yourTurn = unfinished.filter(
      ({ id, phase, waitingFor, mySeats }) =>
        phase !== 'seating' && !toCome.has(id) && waitingFor.some((side) => mySeats.includes(side)),
    );
    const games = await this.games.select(caller, OPEN_GAMES, [guest.id]);
    const checkIns = await loadCompetitionRecords(this.database.manager, CHECK_INS, [guest.id]);
    const prompts = await promptsFor(this.database.manager, this.cache, guest.id);
    return {
      yourTurn,
      seatsOnOffer: unfinished.filter(({ mySeatOnOffer }) => mySeatOnOffer),
      games: games.map((each) => ({ ...each, todo: taskOf(each, yourTurn) })),
      checkIns: checkIns.map((record) => this.views.summaryOf(record)),
      prompts: prompts.map(({ record, ...prompt }) => ({
        ...prompt,
        competition: this.views.summaryOf(record),
      })),
    };
  }

  /** A club night's battle waits for nobody until it has an order, since its players may do without it. */
  private async clubNightsToCome(battles: BattleSummary[]): Promise<Set<string | null>> {
    const unbegun = battles.filter(({ table, seq }) => table === 'real' && seq <= OPENING_ENTRIES);
    if (unbegun.length === 0) return new Set();
    const nights = await this.database.manager.findBy(FriendlyRow, {
      battleId: In(unbegun.map(({ id }) => id)),
      startsAt: Not(IsNull()),
    });
    return new Set(nights.map(({ battleId }) => battleId));
  }

  private async unfinishedOf(caller: Caller, guestId: string): Promise<BattleSummary[]> {
    const records = await this.battles.underWayOf(guestId, MOST_OF_EACH);
    return records.map((record) => summaryOf(caller, record)).sort((a, b) => a.updatedAt - b.updatedAt);
  }
}
