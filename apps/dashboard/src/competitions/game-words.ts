import { capitalised } from '@sandtable/battle';
import { isPlayed, type Outcome, type Result } from '@sandtable/competition';
import { GAME_SIDES, otherSide, SIDE_OF } from './game-sides';
import type { GameSide, Game } from './data/shapes';
import { figure, type Status } from './words';

const WINNERS: Partial<Record<Outcome, GameSide>> = {
  firstWon: 'first',
  secondWon: 'second',
  firstForfeited: 'second',
  secondForfeited: 'first',
};

type Named = Record<GameSide, { name: string } | null>;

export function nameOf(game: Named, side: GameSide): string {
  return game[side]?.name ?? 'Nobody';
}

export function versus(game: Named): string {
  return `${nameOf(game, 'first')} v ${nameOf(game, 'second')}`;
}

export function sideName({ sideNames }: Pick<Game, 'sideNames'>, side: GameSide): string {
  return sideNames[GAME_SIDES.indexOf(side)] ?? capitalised(SIDE_OF[side]);
}

export function winnerOf(result: Result | null): GameSide | undefined {
  return result ? WINNERS[result.outcome] : undefined;
}

/** The victory points, that side's first, after a space. Nothing if nobody scored any. */
function scoreLine(result: Result, side: GameSide): string {
  const scores = [side, otherSide(side)].map((each) => result[`${each}VictoryPoints`]);
  return scores.some(Boolean) ? ` ${scores.map(figure).join('–')}` : '';
}

/** "Ann won 7–3". */
export function resultInWords(game: Game, result: Result): string {
  const winner = winnerOf(result);
  if (result.outcome === 'bothForfeited') return 'Both forfeited';
  if (!winner) return `Drawn${scoreLine(result, 'first')}`;
  if (!isPlayed(result.outcome)) return `${nameOf(game, otherSide(winner))} forfeited`;
  return `${nameOf(game, winner)} won${scoreLine(result, winner)}`;
}

/** "Lost 3–7", as one side sees it. */
export function resultFor(side: GameSide, result: Result): Status {
  const winner = winnerOf(result);
  if (!isPlayed(result.outcome))
    return winner === side ? ['Won by forfeit', 'accent'] : ['Forfeited', 'danger'];
  const [verb, tone]: Status = !winner
    ? ['Drew', 'plain']
    : winner === side
      ? ['Won', 'accent']
      : ['Lost', 'danger'];
  return [`${verb}${scoreLine(result, side)}`, tone];
}

/** How a game came by its result, where neither its players nor an organiser gave it. */
export function sourceInWords({ source, battle }: Game, { outcome }: Result): string | undefined {
  if (source === 'drop') return 'After dropping out';
  if (source !== 'deadline') return undefined;
  if (isPlayed(outcome)) return 'As reported, with no answer by the deadline';
  return battle ? 'Not finished by the deadline' : 'Not played by the deadline';
}

/** Whether it is a real game that still lacks its result. */
export function isOpen({ status }: Game): boolean {
  return status !== 'bye' && status !== 'final';
}

export function isOverdue(game: Game, now: number): boolean {
  return isOpen(game) && game.deadline !== null && game.deadline < now;
}

export function byeInWords({ result }: Pick<Game, 'result'>): string {
  return result ? 'Half-point bye' : 'Bye';
}

/** Where a game without a result has got to. */
export function progressOf(game: Game, now: number): Status {
  if (game.status === 'bye') return [byeInWords(game), 'plain'];
  if (game.status === 'disputed') return ['Disputed', 'danger'];
  if (game.status === 'reported') return ['To be confirmed', 'warning'];
  if (isOverdue(game, now)) return ['Overdue', 'danger'];
  if (game.timeCalled) return ['Time called', 'warning'];
  return game.battle?.phase === 'playing' ? ['Being played', 'accent'] : ['No result yet', 'plain'];
}

/** In the order of the hall's tables, with byes last. */
export function byTable(games: readonly Game[]): Game[] {
  const place = ({ table, second }: Game): number => (second ? (table ?? 0) : Number.MAX_SAFE_INTEGER);
  return [...games].sort((one, other) => place(one) - place(other));
}
