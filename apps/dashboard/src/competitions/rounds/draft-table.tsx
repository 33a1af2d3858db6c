import { formatOf } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { ActionButton, Badge, Button, DataTable, ErrorToast, Hint, Row } from '../../ui';
import { GameSideMark, GAME_SIDES } from '../game-sides';
import { SwapPlayers, SwapSides } from '../data/changes';
import type { RoundProps } from '../data/competition';
import { useScope } from '../data/scope';
import type { GameSide, Game } from '../data/shapes';
import { byeInWords, sideName, versus } from '../game-words';
import { figure } from '../words';
import { MoveButton } from './round-tools';
import styles from './rounds.module.css';

/** A round that is not yet published. Pressing one name and then another swaps the two. */
export function DraftTable({
  competition,
  round,
  games,
}: RoundProps & { games: readonly Game[] }): ReactNode {
  const { act } = useScope();
  const expectedRevision = round.pairingsRevision;
  const [held, setHeld] = useState<{ id: string; name: string }>();
  const pick = useAction(async (entrant: { id: string; name: string }) => {
    setHeld(held ? undefined : entrant);
    if (held && held.id !== entrant.id)
      await act(SwapPlayers, { round: round.number, first: held.id, second: entrant.id, expectedRevision });
  });
  const points = new Map(competition.standings.map((line) => [line.entrant.id, line.points]));
  const warned = new Set(round.warnings.flatMap(({ entrants }) => entrants));
  const paired = new Set(round.games.flatMap(({ first, second }) => [first.id, second?.id]));
  const knockout = round.stage === 'cut' || formatOf(competition.format).isKnockout;
  const leftOut = knockout ? [] : competition.entrants.filter(({ id, active }) => active && !paired.has(id));
  const name = (entrant: { id: string; name: string }, side?: GameSide): ReactNode => (
    <span key={entrant.id} className={styles.seated}>
      <Button size="small" pressed={held?.id === entrant.id} onClick={() => void pick.run(entrant)}>
        {side && <GameSideMark side={side} />}
        {entrant.name}
      </Button>
      {round.number > 1 && <small>{figure(points.get(entrant.id) ?? 0)} pts</small>}
    </span>
  );
  return (
    <div className={styles.games}>
      <Hint>
        {held
          ? `Now press the player who is to change places with ${held.name}.`
          : 'To swap two players, press one name and then the other.'}
      </Hint>
      <DataTable
        label="Draft pairings"
        rows={games}
        keyOf={({ number }) => number}
        toneOf={({ first, second }) => (warned.has(first.id) || warned.has(second?.id ?? '')) && 'warning'}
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
      {leftOut.length > 0 && <Row>Not paired: {leftOut.map((entrant) => name(entrant))}</Row>}
      <ErrorToast error={pick.error} />
    </div>
  );
}
