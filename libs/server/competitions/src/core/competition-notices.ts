import { Injectable } from '@nestjs/common';
import { playersOf } from '@sandtable/competition';
import type { EntityManager } from 'typeorm';
import type { MatchRow } from '../model/teams.entities';
import type {
  CompetitionRecord,
  LoadedCompetition,
  News,
  PendingNotice,
  Settled,
} from '../model/loaded-competition';
import { guestIdsOf } from '../model/pairs';

export interface RoundFacts {
  event: 'roundPublished';
  competitionId: string;
  roundId: string;
}

export interface ResultFacts extends Settled {
  event: 'resultConfirmed';
  competitionId: string;
  gameId: string;
}

/** One player has reported a result, which waits for the other. */
export interface ReportFacts {
  event: 'resultReported';
  competitionId: string;
  gameId: string;
}

export type NewsFacts = News & { competitionId: string };

/** Subscribers may store these, so they hold no names, and a field must keep its meaning. */
export type CompetitionFacts = RoundFacts | ReportFacts | ResultFacts | NewsFacts;

/** Something that happened in a competition, with whom it concerns. */
export interface CompetitionNotice {
  facts: CompetitionFacts;
  /** The guest ids of those who play in it. */
  people: string[];
  /** Null unless all of the club's members may know. */
  clubId: string | null;
  /** The club whose organisers it concerns, if it does. */
  organisersOf?: string;
  /** The guest id of whoever made the change, if a person did. */
  by?: string;
}

/** It runs in the change's transaction, so it should only write rows, and act on them later. */
type Subscriber = (manager: EntityManager, notices: CompetitionNotice[]) => Promise<unknown>;

export function isOpenToMembers({ visibility, status }: CompetitionRecord): boolean {
  return visibility !== 'private' && status !== 'draft';
}

/** Those who play in a match, whether or not its boards are paired. */
export function lineupsOf({ lineups }: MatchRow): string[] {
  return lineups ? [...lineups.first, ...lineups.second] : [];
}

function noticeOf(competition: LoadedCompetition, pending: PendingNotice): CompetitionNotice {
  const { record, entrants, matches } = competition;
  const competitionId = record.id;
  const to = (ids: string[]): Omit<CompetitionNotice, 'facts'> => ({
    people: ids.flatMap((id) => guestIdsOf(competition.entrant(id))),
    clubId: isOpenToMembers(record) ? record.clubId : null,
  });
  if (pending.event === 'roundPublished') {
    const { event, round } = pending;
    const players = [
      ...competition.gamesOf(round).flatMap(playersOf),
      ...competition.matchesOf(round).flatMap(lineupsOf),
    ];
    return { facts: { event, competitionId, roundId: round.id }, ...to(players) };
  }
  if (pending.event === 'resultReported') {
    const { event, game } = pending;
    const others = playersOf(game).filter((id) => id !== game[game.claimedBy ?? 'first']);
    return { facts: { event, competitionId, gameId: game.id }, ...to(others), clubId: null };
  }
  if (pending.event === 'resultConfirmed') {
    const { event, game, settled } = pending;
    return { facts: { event, competitionId, gameId: game.id, ...settled }, ...to(playersOf(game)) };
  }
  const facts = { ...pending, competitionId };
  switch (pending.event) {
    case 'boardsPaired':
      return { facts, ...to(matches.filter(({ id }) => id === pending.matchId).flatMap(lineupsOf)) };
    case 'entryReceived':
      return { facts, ...to([pending.entrantId]) };
    // Who has handed in a list, and what was made of it, is not for a club's channel.
    case 'listHandedIn':
      return { facts, people: [], clubId: null, organisersOf: record.clubId };
    case 'listReturned':
      return { facts, ...to([pending.entrantId]), clubId: null };
    default:
      return { facts, ...to(entrants.filter(({ dropped }) => !dropped).map(({ id }) => id)) };
  }
}

/** Where competitions publish what happened, and where whoever tells people of it subscribes. */
@Injectable()
export class CompetitionNotices {
  private readonly subscribers: Subscriber[] = [];

  subscribe(subscriber: Subscriber): void {
    this.subscribers.push(subscriber);
  }

  /** Call it in the transaction that stores the change. */
  async publish(manager: EntityManager, competition: LoadedCompetition, by?: string): Promise<void> {
    if (competition.notices.length === 0) return;
    const notices = competition.notices.map((pending) => ({ ...noticeOf(competition, pending), by }));
    for (const subscriber of this.subscribers) await subscriber(manager, notices);
  }
}
