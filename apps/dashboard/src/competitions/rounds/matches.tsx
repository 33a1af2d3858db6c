import type { ReactNode } from 'react';
import { ActionButton, Badge, Card, DataTable, Hint, Row, Stack } from '../../ui';
import { SwapSides } from '../data/changes';
import type { CompetitionProps, RoundProps } from '../data/competition';
import { useScope } from '../data/scope';
import type { Pairings } from '../data/pages';
import { GAME_SIDES } from '../game-sides';
import { sideName } from '../game-words';
import { GamesTable } from './games-table';
import rounds from './rounds.module.css';
import { useSwapping } from './use-swapping';
import { PairingState } from '../teams/board-pairing';
import type { Match } from '../data/teams';
import { BoardList, MatchHeading } from '../teams/match-parts';
import { MatchTools } from '../teams/match-tools';
import styles from '../teams/teams.module.css';
import { matchInWords, tableRange } from '../teams/words';
import { MoveButton } from './round-tools';

export function DraftMatches({ competition, round, page }: RoundProps & { page: Pairings }): ReactNode {
  const { act } = useScope();
  const points = new Map(competition.teamStandings.map((line) => [line.entrant, line.points]));
  const { hint, name, leftOut, toneOf, toast } = useSwapping({
    competition,
    round,
    noun: 'team',
    points,
    unpaired: page.unpairedTeams,
  });
  return (
    <div className={rounds.games}>
      <Hint>{hint} The boards follow when you publish.</Hint>
      <DataTable<Match>
        label="Draft pairings"
        rows={page.matches}
        keyOf={({ number }) => number}
        toneOf={toneOf}
        cards
        columns={[
          page.matches.some(({ tables }) => tables.length > 0) && {
            header: 'Table',
            numeric: true,
            cell: tableRange,
          },
          ...GAME_SIDES.map((side) => ({
            header: sideName(round, side),
            cell: (match: Match) =>
              match[side] ? name(match[side], match.second ? side : undefined) : <Badge>Bye</Badge>,
          })),
          {
            header: 'Actions',
            actions: true,
            cell: (match) =>
              match.second && (
                <Row gap={1}>
                  <ActionButton
                    size="small"
                    tone="quiet"
                    icon="swap"
                    label={`Swap sides: ${matchInWords(match)}`}
                    action={() =>
                      act(SwapSides, { game: match.id, expectedRevision: round.pairingsRevision })
                    }
                  >
                    Swap sides
                  </ActionButton>
                  <MoveButton round={round} game={{ ...match, table: match.tables[0] ?? null }} />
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

interface MatchesProps extends CompetitionProps {
  page: Pairings;
  caution?: string;
}

/** A published round, match by match. */
export function Matches({ competition, page: { games, matches }, caution }: MatchesProps): ReactNode {
  const cards = matches.map((match) => {
    const own = games.filter(({ id }) => match.boards.some(({ game }) => game === id));
    return (
      <Card key={match.id} className={styles.match} aria-label={matchInWords(match)}>
        <MatchHeading match={match} />
        {match.step && (
          <>
            <BoardList match={match} />
            <PairingState match={match} step={match.step} />
          </>
        )}
        {match.second && own.length > 0 && (
          <GamesTable
            label={`Boards of ${matchInWords(match)}`}
            games={own}
            organising={competition.canOrganise}
            caution={caution}
            empty=""
          />
        )}
        {competition.canOrganise && <MatchTools competition={competition} match={match} />}
      </Card>
    );
  });
  return cards.length > 0 ? <Stack gap={3}>{cards}</Stack> : <Hint>No game matches.</Hint>;
}
