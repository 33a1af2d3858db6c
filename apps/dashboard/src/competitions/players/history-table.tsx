import type { ReactNode } from 'react';
import { Badge, DataTable, dayInWords, TextLink } from '../../ui';
import { GameSideMark, otherSide } from '../game-sides';
import type { GameSide, Game } from '../data/shapes';
import { byeInWords, resultFor, sideName } from '../game-words';
import { BattleLink, PlayerLink } from '../rounds/players';

interface Played {
  game: Game;
  side: GameSide;
  competition?: { id: string; name: string };
}

function Outcome({ game: { result, second }, side }: Played): ReactNode {
  if (!result || !second) return <Badge>{second ? 'No result' : byeInWords({ result })}</Badge>;
  const [words, tone] = resultFor(side, result);
  return <Badge tone={tone}>{words}</Badge>;
}

/** One player's games, from their side. */
export function HistoryTable({ games }: { games: readonly Played[] }): ReactNode {
  const across = games.some(({ competition }) => competition);
  return (
    <DataTable
      label="Games"
      rows={games}
      keyOf={({ game }) => game.id}
      empty="No games that you may see yet."
      cards
      columns={[
        across && { header: 'Date', cell: ({ game }) => game.decidedAt && dayInWords(game.decidedAt) },
        {
          header: across ? 'Competition' : 'Round',
          main: true,
          cell: ({ game, competition }) => (
            <>
              {competition && (
                <>
                  <TextLink href={`/competitions/${competition.id}`}>{competition.name}</TextLink>,{' '}
                </>
              )}
              {game.roundName}
            </>
          ),
        },
        {
          header: 'Opponent',
          cell: ({ game, side }) => {
            const opponent = game[otherSide(side)];
            return opponent && <PlayerLink entrant={opponent} />;
          },
        },
        across && {
          header: 'Side',
          cell: ({ game, side }) =>
            game.second && (
              <>
                <GameSideMark side={side} /> {sideName(game, side)}
              </>
            ),
        },
        { header: 'Result', cell: (played) => <Outcome {...played} /> },
        { header: 'Replay', actions: true, cell: ({ game }) => <BattleLink game={game} /> },
      ]}
    />
  );
}
