import { bySide, counted, opponentOf, SIDES, sumOf, type Outcome, type Side } from '@sandtable/battle';
import { forceOf, type KnownState } from '../state/state';

function lossesOf({ figures }: KnownState, side: Side): number {
  return figures.filter((figure) => figure.side === side && figure.fate !== null).length;
}

export function scoreOf(state: KnownState, side: Side): number {
  const ground = sumOf(state.objectives, ({ heldBy, points }) => (heldBy === side ? points : 0));
  return ground + state.pointsPerFigure * lossesOf(state, opponentOf(side));
}

/** Every objective and every enemy figure. */
export function topScore({ objectives, figures, pointsPerFigure }: KnownState, side: Side): number {
  const ground = sumOf(objectives, ({ points }) => points);
  return Math.max(1, ground + pointsPerFigure * figures.filter((figure) => figure.side !== side).length);
}

export function sidesLeft({ figures }: KnownState): Side[] {
  return SIDES.filter((side) => figures.some((figure) => figure.side === side && figure.fate === null));
}

export function outcome(state: KnownState): Outcome {
  const over = state.phase === 'over';
  const [survivor, rival] = sidesLeft(state);
  if (survivor && !rival) {
    const reason = `${forceOf(state, opponentOf(survivor)).name} has nobody left on the table.`;
    const scores = bySide((side) => (side === survivor ? topScore(state, side) : 0));
    return { over, scores, winner: survivor, reason };
  }
  const scores = bySide((side) => scoreOf(state, side));
  const { blue, red } = scores;
  const winner = blue === red ? null : blue > red ? 'blue' : 'red';
  const reason = `${counted(Math.max(blue, red), 'victory point')} to ${Math.min(blue, red)} in turn ${state.turn}.`;
  return {
    over,
    scores,
    winner,
    reason: winner ? reason : `The sides are level on ${blue} in turn ${state.turn}.`,
  };
}
