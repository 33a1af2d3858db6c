import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { DataTable, Hint, type Column } from '../../ui';
import { QrCode } from '../../ui/qr-code';
import { GameSideMark, GAME_SIDES, otherSide } from '../game-sides';
import type { CompetitionProps, Round } from '../data/competition';
import { withDetails, type Details, type WithProps } from '../data/details';
import { useScoring } from '../data/scoring-context';
import type { Game } from '../data/shapes';
import { byTable, nameOf, resultInWords, sideName } from '../game-words';
import { Missions } from '../games/mission';
import { byName } from '../projector/boards';
import { Bracket, BRACKET_DETAILS, type BracketDetail } from '../standings/bracket';
import { PlacingsTable } from '../standings/placings-table';
import { standingsNote } from '../standings/standings-tab';
import { StandingsKey, StandingsTables } from '../standings/standings-table';
import styles from './print.module.css';
import { TeamStandings } from '../standings/team-standings';
import { MatchesSheet } from './matches-sheet';

export interface SheetProps extends CompetitionProps {
  round: Round & NonNullable<Details['pairings']>;
}

/** The columns that say where a game belongs: its table if there are tables, and its division if there are several. */
function placesOf<Row>(
  { competition, round }: SheetProps,
  gameOf: (row: Row) => Game,
): (Column<Row> | false)[] {
  return [
    round.games.some(({ table }) => table) && {
      header: 'Table',
      numeric: true,
      cell: (row) => <strong>{gameOf(row).table}</strong>,
    },
    competition.counts.divisions.length > 1 && {
      header: 'Division',
      numeric: true,
      cell: (row) => gameOf(row).first.division,
    },
  ];
}

export function PairingsByTable({ competition, round }: SheetProps): ReactNode {
  return (
    <>
      <MatchesSheet round={round} />
      <DataTable
        label="Pairings"
        rows={byTable(round.games)}
        empty="The captains are pairing the boards."
        keyOf={({ id }) => id}
        pageSize={Infinity}
        columns={[
          ...placesOf({ competition, round }, (game: Game) => game),
          ...GAME_SIDES.map((side) => ({
            header: sideName(round, side),
            cell: (game: Game) => game[side]?.name ?? 'Bye',
          })),
          { header: 'Result', cell: (game) => game.result && resultInWords(game, game.result) },
        ]}
      />
    </>
  );
}

export function PairingsByName({ competition, round }: SheetProps): ReactNode {
  return (
    <DataTable
      label="Pairings"
      rows={byName(round.games)}
      keyOf={({ game, side }) => game.id + side}
      pageSize={Infinity}
      columns={[
        { header: 'Player', main: true, cell: ({ game, side }) => nameOf(game, side) },
        ...placesOf({ competition, round }, ({ game }: ReturnType<typeof byName>[number]) => game),
        { header: 'Side', cell: ({ game, side }) => game.second && sideName(game, side) },
        { header: 'Opponent', cell: ({ game, side }) => game[otherSide(side)]?.name ?? 'Bye' },
      ]}
    />
  );
}

function Slip({ game, title }: { game: Game; title: string }): ReactNode {
  const named = useScoring().gameScores.map(({ name }) => name);
  return (
    <li className={styles.slip}>
      <header>
        <strong>{game.table ? `Table ${game.table}` : `Game ${game.number}`}</strong>
        {[title, game.roundName, game.scenario?.name, game.mission?.name].filter(Boolean).join(' · ')}
      </header>
      <table>
        <thead>
          <tr>
            {['Player', 'Victory points', ...named, 'Won', 'Drew', 'Signed'].map((header) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {GAME_SIDES.map((side) => (
            <tr key={side}>
              <th scope="row">
                {nameOf(game, side)}
                <small>
                  <GameSideMark side={side} /> {sideName(game, side)}
                </small>
              </th>
              <td />
              {named.map((name) => (
                <td key={name} />
              ))}
              <td>
                <span className={styles.tick} />
              </td>
              <td>
                <span className={styles.tick} />
              </td>
              <td />
            </tr>
          ))}
        </tbody>
      </table>
    </li>
  );
}

export function Slips({ competition, round }: SheetProps): ReactNode {
  return (
    <ul aria-label="Result slips">
      {byTable(round.games).map(
        (game) => game.second && <Slip key={game.id} game={game} title={competition.name} />,
      )}
    </ul>
  );
}

function Standings({ competition }: WithProps<BracketDetail | 'placings' | 'standings'>): ReactNode {
  const { bracket, placings, format, standings } = competition;
  return (
    <>
      {bracket.length > 0 && (
        <div className={styles.bracket}>
          <Bracket competition={competition} />
        </div>
      )}
      {bracket.length > 0 && placings.length > 0 && <PlacingsTable competition={competition} onPaper />}
      {(!traitsOf(format).isKnockout || competition.teamSize !== null) && (
        <>
          <Hint>{standingsNote(competition)}</Hint>
          <TeamStandings competition={competition} onPaper />
          <StandingsTables competition={competition} lines={standings} onPaper />
          <StandingsKey competition={competition} lines={standings} />
        </>
      )}
    </>
  );
}

/** One to cut out for each player, with the QR code of their personal link. */
function Cards({ competition: { name: title, entrants } }: WithProps<'entrants'>): ReactNode {
  return (
    <ul className={styles.cards} aria-label="Player cards">
      {entrants.map(
        ({ id, name, link, active }) =>
          link &&
          active && (
            <li key={id}>
              <QrCode text={link.url} />
              <div>
                <strong>{name}</strong>
                <p>{title}</p>
                <small>Scan it to see your table and report results. Keep it to yourself.</small>
              </div>
            </li>
          ),
      )}
    </ul>
  );
}

export function MissionsSheet({ competition: { plan } }: CompetitionProps): ReactNode {
  return <Missions missions={plan.missions} open />;
}

export const StandingsSheet = withDetails(
  'the standings',
  [...BRACKET_DETAILS, 'placings', 'standings'],
  Standings,
);
export const PlayerCards = withDetails('the players', ['entrants'], Cards);
