import { formatOf } from '@sandtable/competition';
import { GameSideMark, GAME_SIDES, otherSide } from '../game-sides';
import type { Competition, Round } from '../data/competition';
import type { GameSide, Game } from '../data/shapes';
import { byTable, nameOf, sideName, winnerOf } from '../game-words';
import { winnersOf } from '../scoring/awards';
import { divisionsOf, tieBreakFigure, tieBreaksIn } from '../standings/standings-table';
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

/** By table while that fits on one page. In a larger field, players look for their names. */
export function pairingsBoard(round: Pick<Round, 'games' | 'sideNames'>): BoardProps {
  const { games } = round;
  const table: BoardProps['columns'][number] = games.some((game) => game.table)
    ? ['Table', '4.4em']
    : ['', '0'];
  if (fitsOnePage(games.length)) {
    return {
      title: 'Pairings',
      columns: [table, [sideName(round, 'first'), 'auto'], [sideName(round, 'second'), 'auto']],
      groups: [{ rows: byTable(games).map(tableRow) }],
    };
  }
  const rows = byName(games).map(({ game, side }) => ({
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
    columns: [['Player', 'auto'], table, ['Opponent', 'auto']],
    groups: [{ rows }],
  };
}

export function standingsBoard(competition: Competition): BoardProps {
  const { standings, format } = competition;
  const ladder = formatOf(format).hasChallenges;
  const [tieBreak] = tieBreaksIn(competition);
  const columns: BoardProps['columns'] = [
    ['Place', '4.2em'],
    ['Player', 'auto'],
    [ladder ? 'Won' : 'Points', '5em'],
  ];
  return {
    title: ladder ? 'Ladder' : 'Standings',
    columns: tieBreak ? [...columns, [tieBreak.short, '6.4em']] : columns,
    groups: divisionsOf(standings).map(({ title, lines }) => ({
      title,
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

export function awardsBoard(competition: Competition): BoardProps {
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

export function playersBoard({ entrants, checkInOpen }: Competition): BoardProps {
  const rows = entrants
    .filter(({ active }) => active)
    .sort((one, other) => compareNames(one.name, other.name))
    .map(({ id, name, club, checkedIn }) => ({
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
