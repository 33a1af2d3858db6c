import type { Side } from '@sandtable/battle';
import { isOpen, overdueResult, type Result } from '@sandtable/competition';
import type { Corner } from '../reading/round.shapes';
import type { GameRecord } from '../store/sheet';

export const CORNERS = ['first', 'second'] as const;
export const SEAT_OF: Record<Corner, Side> = { first: 'blue', second: 'red' };

export function cornerOf(game: GameRecord, entrantId: string | undefined): Corner | undefined {
  return CORNERS.find((corner) => game[corner] === entrantId);
}

export function seatedIn({ battle }: GameRecord): Corner[] {
  return CORNERS.filter((corner) => battle?.seated.includes(SEAT_OF[corner]));
}

/** Taking one's seat says as much as saying so. */
export function readyIn(game: GameRecord): Corner[] {
  return CORNERS.filter((corner) => game.ready.includes(corner) || seatedIn(game).includes(corner));
}

/** Whether its battle has begun and will give the result. Until then the two may play without it. */
export function isInBattle({ battle, awaitsBattle }: GameRecord): boolean {
  return awaitsBattle && battle?.phase !== 'seating';
}

export function awaitsAnswerOf(game: GameRecord, corner: Corner): boolean {
  return isOpen(game) && game.claim !== null && game.claimedBy !== corner;
}

export function forfeitBy(isAtFault: (corner: Corner) => boolean): Result {
  return overdueResult({ first: isAtFault('first'), second: isAtFault('second') });
}
