import type { Side } from '@sandtable/battle';
import { GAME_SIDES, type GameSide } from '@sandtable/competition';
import type { GameRecord } from './loaded-competition';

export const SEAT_OF: Record<GameSide, Side> = { first: 'blue', second: 'red' };

export function sideOf(game: GameRecord, entrantId: string | undefined): GameSide | undefined {
  return GAME_SIDES.find((side) => game[side] === entrantId);
}

export function seatedIn({ battle }: GameRecord): GameSide[] {
  return GAME_SIDES.filter((side) => battle?.seated.includes(SEAT_OF[side]));
}

/** Taking one's seat says as much as saying so. */
export function readyIn(game: GameRecord): GameSide[] {
  return GAME_SIDES.filter((side) => game.ready.includes(side) || seatedIn(game).includes(side));
}

/** Whether its battle has begun and will give the result. Until then the two may play without it. */
export function isInBattle({ battle, awaitsBattle }: GameRecord): boolean {
  return awaitsBattle && battle?.phase !== 'seating';
}
