import type { ReactNode } from 'react';
import { DataTable, Row, timeInWords, useNow, type Column } from '../../ui';
import { useScope } from '../data/scope';
import { GAME_SIDES } from '../game-sides';
import type { Game } from '../data/shapes';
import { GameTools } from './game-tools';
import { QuickResult } from './quick-result';
import { isOverdue, sideName } from '../game-words';
import { BattleLink, GameState, GamePlayer } from './players';
import styles from './rounds.module.css';

interface GamesTableProps {
  label: string;
  games: readonly Game[];
  /** Adds the organiser's tools. */
  organising: boolean;
  /** For games that each have a deadline of their own. */
  deadlines?: boolean;
  /** Whether there are several divisions. */
  divided?: boolean;
  /** Shown to an organiser who corrects a result. */
  caution?: string;
  /** More of an organiser's tools for a game. */
  moreTools?(game: Game): ReactNode;
  empty: string;
}

export function GamesTable({
  label,
  games,
  organising,
  deadlines = false,
  divided = false,
  caution,
  moreTools,
  empty,
}: GamesTableProps): ReactNode {
  const now = useNow(30_000) + useScope().skew;
  const awaitsEntry = (game: Game): boolean =>
    organising && game.status === 'pending' && game.battle?.phase !== 'playing';
  const sides = GAME_SIDES.map((side, place): Column<Game> => ({
    header: deadlines
      ? (['Challenger', 'Defender'][place] ?? '')
      : sideName(games[0] ?? { sideNames: [] }, side),
    cell: (game) => <GamePlayer game={game} side={side} />,
  }));
  return (
    <div className={styles.games}>
      <DataTable
        label={label}
        rows={games}
        keyOf={({ id }) => id}
        toneOf={(game) =>
          game.status === 'disputed' || isOverdue(game, now) ? 'danger' : game.mySide !== null && 'accent'
        }
        empty={empty}
        cards
        columns={[
          games.some(({ table }) => table) && { header: 'Table', numeric: true, cell: ({ table }) => table },
          divided && {
            header: 'Division',
            numeric: true,
            cell: ({ first }) => first.division,
          },
          ...sides,
          deadlines && {
            header: 'Due',
            cell: ({ deadline, result }) => !result && deadline && timeInWords(deadline),
          },
          {
            header: 'Result',
            cell: (game) =>
              awaitsEntry(game) ? <QuickResult game={game} /> : <GameState game={game} now={now} />,
          },
          {
            header: 'Actions',
            actions: true,
            cell: (game) => (
              <Row gap={1}>
                <BattleLink game={game} />
                {organising && moreTools?.(game)}
                {organising && <GameTools game={game} caution={caution} />}
              </Row>
            ),
          },
        ]}
      />
    </div>
  );
}
