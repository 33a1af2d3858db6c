import { traitsOf } from '@sandtable/competition';
import { useState } from 'react';
import { publishedRounds, type Competition } from '../data/competition';
import { GamePage, NamePage, StandingsPage } from '../data/pages';
import { usePart } from '../data/use-part';
import { ROWS, type BoardProps } from './board';
import { namesBoard, pairingsBoard, playersBoard, standingsBoard } from './boards';
import { matchesBoard } from './team-boards';

/** A field of up to this many is read whole. A larger one is read a screen at a time. */
const READ_WHOLE = 96;
/** The longest page that the server gives. */
const MOST_GAMES = 256;

interface Window {
  variables: { offset: number; first: number };
  /** Says which screen an answer is. Call it while rendering, so that the next is asked for rightly. */
  place(page: { total: number; offset: number }): BoardProps['screen'];
}

function useWindow(isLong: boolean, turn: number): Window {
  const [count, setCount] = useState(1);
  if (!isLong) return { variables: { offset: 0, first: READ_WHOLE }, place: () => undefined };
  return {
    variables: { offset: (((turn % count) + count) % count) * ROWS, first: ROWS },
    place({ total, offset }) {
      const screens = Math.max(1, Math.ceil(total / ROWS));
      if (screens !== count) setCount(screens);
      return { index: offset / ROWS, count: screens };
    },
  };
}

/** The boards of the latest published round, or of the players before there is one. Nothing, until they are read. */
export function usePairingBoards(
  competition: Competition,
  turn: number,
): { players: BoardProps; matches: BoardProps | false } | undefined {
  const round = publishedRounds(competition).at(-1);
  const { hasChallenges } = traitsOf(competition.format);
  const hasTeams = competition.teamSize !== null;
  const isLong = competition.counts.entrants > READ_WHOLE;
  const readsGames = hasChallenges || (!!round && (hasTeams || !isLong));
  const { variables, place } = useWindow(isLong, turn);
  const names = usePart(NamePage, { ...variables, paired: !!round }, readsGames).data?.page;
  const which = hasChallenges ? ({ only: 'open' } as const) : { round: round?.number };
  const games = usePart(GamePage, { ...which, first: MOST_GAMES }, !readsGames).data?.page;
  if (readsGames) {
    const sideNames = (!hasChallenges && round?.sideNames) || [];
    return (
      games && { players: pairingsBoard({ ...games, sideNames }), matches: hasTeams && matchesBoard(games) }
    );
  }
  if (!names) return undefined;
  const board = round ? namesBoard(names.lines) : playersBoard(competition, names.lines);
  return { players: { ...board, screen: place(names) }, matches: false };
}

export function useStandingsBoard(competition: Competition, turn: number): BoardProps | undefined {
  const { variables, place } = useWindow(competition.counts.entrants > READ_WHOLE, turn);
  const page = usePart(StandingsPage, variables, traitsOf(competition.format).isKnockout).data?.page;
  return page && { ...standingsBoard(competition, page.lines), screen: place(page) };
}
