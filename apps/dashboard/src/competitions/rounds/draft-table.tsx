import { type ReactNode } from 'react';
import { ActionButton, Badge, DataTable, Hint, Row } from '../../ui';
import { GAME_SIDES } from '../game-sides';
import { SwapSides } from '../data/changes';
import type { RoundProps } from '../data/competition';
import type { Pairings } from '../data/pages';
import { useScope } from '../data/scope';
import type { Game } from '../data/shapes';
import { byeInWords, sideName, versus } from '../game-words';
import { MoveButton } from './round-tools';
import styles from './rounds.module.css';
import { useSwapping } from './use-swapping';

/** A round that is not yet published. */
export function DraftTable({
  competition,
  round,
  page: { games, unpaired, standings },
}: RoundProps & { page: Pairings }): ReactNode {
  const { act } = useScope();
  const expectedRevision = round.pairingsRevision;
  const { hint, name, leftOut, toneOf, toast } = useSwapping({
    competition,
    round,
    noun: 'player',
    unpaired,
    points: new Map(standings.map((line) => [line.entrant.id, line.points])),
  });
  return (
    <div className={styles.games}>
      <Hint>{hint}</Hint>
      <DataTable<Game>
        label="Draft pairings"
        rows={games}
        keyOf={({ number }) => number}
        toneOf={toneOf}
        empty="No game matches."
        cards
        columns={[
          games.some(({ table }) => table) && { header: 'Table', numeric: true, cell: ({ table }) => table },
          ...GAME_SIDES.map((side) => ({
            header: sideName(round, side),
            cell: (game: Game) =>
              game[side] ? (
                name(game[side], game.second ? side : undefined)
              ) : (
                <Badge>{byeInWords(game)}</Badge>
              ),
          })),
          {
            header: 'Actions',
            actions: true,
            cell: (game) =>
              game.second && (
                <Row gap={1}>
                  <ActionButton
                    size="small"
                    tone="quiet"
                    icon="swap"
                    label={`Swap sides: ${versus(game)}`}
                    action={() => act(SwapSides, { game: game.id, expectedRevision })}
                  >
                    Swap sides
                  </ActionButton>
                  <MoveButton round={round} game={game} />
                </Row>
              ),
          },
        ]}
      />
      {leftOut.length > 0 && <Row>Not paired: {leftOut}</Row>}
      {toast}
    </div>
  );
}
