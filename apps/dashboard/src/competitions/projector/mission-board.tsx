import type { ReactNode } from 'react';
import type { Round } from '../data/competition';
import games from '../games/games.module.css';
import styles from './projector.module.css';

const LINE_CHARACTERS = 40;
const PAGE_LINES = 17;

/** Splits a text between words, where it would run off the board. */
function pagesOf(text: string): string[] {
  const lines =
    text.match(new RegExp(`.{1,${LINE_CHARACTERS}}(\\s|$)|\\S{1,${LINE_CHARACTERS}}|\\s`, 'gu')) ?? [];
  return Array.from({ length: Math.ceil(lines.length / PAGE_LINES) }, (_, page) =>
    lines
      .slice(page * PAGE_LINES, (page + 1) * PAGE_LINES)
      .join('')
      .trim(),
  );
}

function pagesIn(round: Round | undefined): string[] {
  return pagesOf((round?.unreported && round.mission?.text) || '');
}

/** The own turn of the board that takes turns with a round's mission. */
export function turnBesideMission(round: Round | undefined, turn: number): number {
  return Math.floor(turn / (pagesIn(round).length + 1));
}

interface WithMissionProps {
  round: Round | undefined;
  turn: number;
  /** The board that it takes turns with, and that board's own turn. */
  children(turn: number): ReactNode;
}

/** While a round is being played, its mission's pages take turns with another board. */
export function WithMission({ round, turn, children }: WithMissionProps): ReactNode {
  const mission = round?.mission;
  const pages = pagesIn(round);
  const page = turn % (pages.length + 1);
  if (!mission || page === pages.length) return children(turnBesideMission(round, turn));
  return (
    <section className={styles.board} aria-label="Mission">
      <h2>
        {mission.name}
        {pages.length > 1 && (
          <small>
            {page + 1} of {pages.length}
          </small>
        )}
      </h2>
      <p className={games.projected}>{pages[page]}</p>
    </section>
  );
}
