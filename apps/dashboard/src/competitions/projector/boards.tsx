import { traitsOf } from '@sandtable/competition';
import { GameSideMark, GAME_SIDES, otherSide } from '../game-sides';
import type { Competition, Standing } from '../data/competition';
import type { With } from '../data/details';
import type { NameLine } from '../data/pages';
import type { GameSide, Game } from '../data/shapes';
import { byTable, nameOf, sideName, winnerOf } from '../game-words';
import { winnersOf, type AwardDetail } from '../scoring/awards';
import { divisionsOf, isDivided, tieBreakFigure, tieBreaksIn } from '../standings/standings-table';
import { compareNames, figure } from '../words';
import { fitsOnePage, type BoardProps, type BoardRow } from './board';

/** Each player's game, in the order of their names. */
export function byName(games: readonly Game[]): { game: Game; side: GameSide }[] {
  return games
    .flatMap((game) => GAME_SIDES.filter((side) => game[side]).map((side) => ({ game, side })))
    .sort((one, other) => compareNames(nameOf(one.game, one.side), nameOf(other.game, other.side)));
}

function tableRow(game: Game): BoardRow {
  const { id, table, second, result } = game;
  const player = (side: GameSide): BoardRow['cells'][number] => (
    <>
      {second && <GameSideMark side={side} />}{' '}
      {winnerOf(result) === side ? <b>{nameOf(game, side)} ✓</b> : nameOf(game, side)}
    </>
  );
  return {
    key: id,
    faded: result !== null,
    cells: [<b key="table">{table}</b>, player('first'), second ? player('second') : 'Bye'],
  };
}

type Placed = NonNullable<NameLine['game']>;

function tableColumn(games: Placed[]): BoardProps['columns'][number] {
  return games.some((game) => game.table) ? ['Table', '4.4em'] : ['', '0'];
}

/** By table while that fits on one page. In a larger field, players look for their names. */
export function pairingsBoard(round: { games: Game[]; sideNames: string[] }): BoardProps {
  const { games } = round;
  if (fitsOnePage(games.length)) {
    return {
      title: 'Pairings',
      columns: [tableColumn(games), [sideName(round, 'first'), 'auto'], [sideName(round, 'second'), 'auto']],
      groups: [{ rows: byTable(games).map(tableRow) }],
    };
  }
  return byNameBoard(byName(games));
}

export function namesBoard(lines: NameLine[]): BoardProps {
  return byNameBoard(
    lines.flatMap(({ entrant, game }) =>
      game ? { game, side: game.first.id === entrant.id ? 'first' : 'second' } : [],
    ),
  );
}

function byNameBoard(players: { game: Placed; side: GameSide }[]): BoardProps {
  const rows = players.map(({ game, side }) => ({
    key: game.id + side,
    faded: game.result !== null,
    cells: [
      <>
        {game.second && <GameSideMark side={side} />} {nameOf(game, side)}
      </>,
      <b key="table">{game.table}</b>,
      game.second ? nameOf(game, otherSide(side)) : 'Bye',
    ],
  }));
  return {
    title: 'Pairings, by name',
    columns: [['Player', 'auto'], tableColumn(players.map(({ game }) => game)), ['Opponent', 'auto']],
    groups: [{ rows }],
  };
}

export function standingsBoard(competition: Competition, standings: Standing[]): BoardProps {
  const { format } = competition;
  const ladder = traitsOf(format).hasChallenges;
  const [tieBreak] = tieBreaksIn(competition);
  const columns: BoardProps['columns'] = [
    ['Place', '4.2em'],
    ['Player', 'auto'],
    [ladder ? 'Won' : 'Points', '5em'],
  ];
  return {
    title: ladder ? 'Ladder' : 'Standings',
    columns: tieBreak ? [...columns, [tieBreak.short, '6.4em']] : columns,
    groups: divisionsOf(standings).map(({ lines }) => ({
      title: isDivided(competition) ? `Division ${lines[0]?.division}` : undefined,
      rows: lines.map((line) => ({
        key: line.entrant.id,
        faded: !line.entrant.active,
        cells: [
          line.place,
          line.entrant.name,
          <b key="points">{figure(ladder ? line.wins : line.points)}</b>,
          ...(tieBreak ? [tieBreakFigure(line, 0)] : []),
        ],
      })),
    })),
  };
}

export function awardsBoard(competition: With<AwardDetail>): BoardProps {
  const rows = winnersOf(competition).flatMap(({ award, winners }, index) =>
    winners.map((winner, at) => ({
      key: `${index} ${at}`,
      cells: [at === 0 && award, <b key="winner">{winner}</b>],
    })),
  );
  return {
    title: 'Awards',
    columns: [
      ['Award', 'auto'],
      ['Winner', 'auto'],
    ],
    groups: [{ rows }],
  };
}

export function playersBoard({ checkInOpen }: Competition, lines: NameLine[]): BoardProps {
  const rows = lines.map(({ entrant: { id, name, club, checkedIn } }) => ({
    key: id,
    cells: [name, club, checkedIn ? '✓ Here' : checkInOpen && <b>Please check in</b>],
  }));
  return {
    title: 'Players',
    columns: [
      ['Player', 'auto'],
      ['Club', 'auto'],
      ['', '12em'],
    ],
    groups: [{ rows }],
  };
}
