import type { Competition, Entrant, Game } from '../model/competition';
import { isHalfPointBye, isPlayed } from '../model/games';
import { nameKey } from '../model/names';

/** What pairing needs to know of one entrant. */
export interface PlayerHistory {
  entrant: Entrant;
  /** Club and side, in a form that can be compared. */
  club: string | null;
  side: string | null;
  /** 1 for a player who brings the first side, -1 for the second, and otherwise 0. */
  brings: number;
  /** How often they have been paired with each opponent, forfeits included. */
  met: Map<string, number>;
  /** Those that the pairing gave. */
  byes: number;
  /** Games on the first side, less games on the second. */
  balance: number;
  /** 1 or -1 for the side of their last game. */
  lastSide: number;
  tables: number[];
}

export class History {
  private readonly players: Map<string, PlayerHistory>;

  constructor({ entrants, rounds, settings }: Competition) {
    const [firstName = 'blue', secondName = 'red'] = settings.sideNames.map(nameKey);
    const playerOf = (entrant: Entrant): PlayerHistory => {
      const [club = null, side = null] = [entrant.club, entrant.side].map((label) => label && nameKey(label));
      const brings = side === firstName ? 1 : side === secondName ? -1 : 0;
      return { entrant, club, side, brings, met: new Map(), byes: 0, balance: 0, lastSide: 0, tables: [] };
    };
    this.players = new Map(entrants.map((entrant) => [entrant.id, playerOf(entrant)]));
    for (const { games } of rounds) for (const game of games) this.add(game);
  }

  of(entrant: string): PlayerHistory {
    const player = this.players.get(entrant);
    if (!player) throw new RangeError(`A game names ${entrant}, who is not among the entrants.`);
    return player;
  }

  add({ first, second, table, result }: Game): void {
    if (second === null) {
      if (!isHalfPointBye({ second, result })) this.of(first).byes++;
      return;
    }
    const record = (player: PlayerHistory, opponent: string, side: number): void => {
      player.met.set(opponent, (player.met.get(opponent) ?? 0) + 1);
      if (result && !isPlayed(result.outcome)) return;
      player.balance += side;
      player.lastSide = side;
      if (table !== null) player.tables.push(table);
    };
    record(this.of(first), second, 1);
    record(this.of(second), first, -1);
  }
}

export function meetings(one: PlayerHistory, other: PlayerHistory): number {
  return one.met.get(other.entrant.id) ?? 0;
}

export function areClubMates(one: PlayerHistory, other: PlayerHistory): boolean {
  return one.club !== null && one.club === other.club;
}

export function bringSameSide(one: PlayerHistory, other: PlayerHistory): boolean {
  return one.side !== null && one.side === other.side;
}

/** Above zero for a player who is due the first side, below for the second. Bringing a side outranks any balance. */
export function dueOf({ side, brings, balance }: PlayerHistory): number {
  if (side === null) return -balance;
  return brings === 0 ? 0 : brings * Infinity;
}

/** The two in the order of their sides. All else being equal, they stay as given. */
export function inSideOrder(one: PlayerHistory, other: PlayerHistory): [string, string] {
  const isTurned = dueOf(one) === dueOf(other) ? one.lastSide > other.lastSide : dueOf(one) < dueOf(other);
  return isTurned ? [other.entrant.id, one.entrant.id] : [one.entrant.id, other.entrant.id];
}
