import { Injectable } from '@nestjs/common';
import { clubsOf, guestOf, personId, type Caller } from '@sandtable/server-identity';
import { Database, failed, notFound, type Failure } from '@sandtable/server-platform';
import { Friendlies } from '../friendlies/friendlies.service';
import { FriendlyRow } from '../model/friendly.entities';
import { mayAccept, mayWithdraw } from './challenge-rights';
import { statusOf } from './challenge-store';
import type { ChallengeRow } from './challenges.entities';
import type { BattleChallenges, Challenge, ChallengeList, MyChallenges } from './challenges.shapes';

const MOST_SHOWN = 200;
const IS_OPEN = `status = 'open' AND expires_at > now()`;

type Named = Omit<Challenge['from'], 'mine'> | null;
type Selected = Omit<ChallengeRow, 'setup' | 'changedAt'> & {
  club: Challenge['club'];
  from: Named;
  to: Named;
};

/** A club knows its members by their names on its roster. */
const partySql = (person: string): string =>
  `(SELECT json_build_object('name', coalesce(player.name, guest.name), 'playerId', player.id) FROM guest
    LEFT JOIN player ON player.guest_id = guest.id AND player.club_id = challenge.club_id WHERE guest.id = ${person})`;

/** The columns are an allow-list: `setup` is not among them. */
const SELECT = `SELECT id, from_id AS "fromId", to_id AS "toId", club_id AS "clubId", rematch_of AS "rematchOf",
    battle_id AS "battleId", on_board AS "onBoard", status, terms, message, created_at AS "createdAt", expires_at AS "expiresAt",
    (SELECT json_build_object('id', id, 'name', name, 'isSample', is_sample) FROM club WHERE id = challenge.club_id) AS club,
    ${partySql('from_id')} AS "from", ${partySql('to_id')} AS "to"
  FROM challenge`;

function viewOf(caller: Caller, row: Selected): Challenge {
  const { id, club, terms, message, rematchOf, battleId, fromId, toId, from, to } = row;
  const status = statusOf(row);
  return {
    ...terms,
    id,
    status,
    club,
    message,
    rematchOf,
    battleId,
    from: { name: null, playerId: null, ...from, mine: fromId === caller.guest?.id },
    to: to && { ...to, mine: toId === caller.guest?.id },
    createdAt: row.createdAt.getTime(),
    expiresAt: row.expiresAt.getTime(),
    canAccept: status === 'open' && mayAccept(caller, row),
    canWithdraw: status === 'open' && mayWithdraw(caller, row),
  };
}

@Injectable()
export class ChallengeViews {
  constructor(
    private readonly database: Database,
    private readonly friendlies: Friendlies,
  ) {}

  async one(caller: Caller, id: string): Promise<Challenge | Failure> {
    return (await this.select(caller, 'id = $1', [id]))[0] ?? notFound('challenge');
  }

  async board(caller: Caller, clubId: string): Promise<ChallengeList> {
    return { challenges: await this.select(caller, `${IS_OPEN} AND on_board AND club_id = $1`, [clubId]) };
  }

  async mine(caller: Caller): Promise<MyChallenges> {
    const guest = guestOf(caller);
    if (failed(guest)) return { received: [], sent: [], onBoards: [], clubNights: [] };
    // A rematch that needed no answer was sent to nobody.
    const sent = `from_id = $1 AND (to_id IS NOT NULL OR on_board) AND status <> 'withdrawn'
      AND (status = 'open' OR changed_at > now() - interval '1 day')`;
    const others = `${IS_OPEN} AND on_board AND from_id <> $1 AND club_id = ANY($2)`;
    return {
      received: await this.select(caller, `${IS_OPEN} AND to_id = $1`, [guest.id]),
      sent: await this.select(caller, sent, [guest.id]),
      onBoards: await this.select(caller, others, [guest.id, clubsOf(caller)]),
      clubNights: await this.friendlies.awaiting(caller, guest.id),
    };
  }

  async ofBattle(caller: Caller, battleId: string): Promise<BattleChallenges> {
    const own = '$1 IN (battle_id, rematch_of) AND $2 IN (from_id, to_id)';
    const challenges = await this.select(caller, own, [battleId, personId(caller)]);
    return {
      origin: challenges.find((each) => each.battleId === battleId) ?? null,
      rematch: challenges.find((each) => each.rematchOf === battleId) ?? null,
      rated: await this.database.manager.existsBy(FriendlyRow, { battleId, rated: true }),
    };
  }

  private async select(caller: Caller, condition: string, parameters: unknown[]): Promise<Challenge[]> {
    const sql = `${SELECT} WHERE ${condition} ORDER BY created_at DESC, id LIMIT ${MOST_SHOWN}`;
    return (await this.database.manager.query<Selected[]>(sql, parameters)).map((row) => viewOf(caller, row));
  }
}
