import { bySide, counted, opponentOf, SIDES, type Outcome, type Side } from '@sandtable/battle';
import { forceOf, type Scene } from '../state/state';

function lossesOf({ figures }: Scene, side: Side): number {
  return figures.filter((figure) => figure.side === side && figure.fate !== null).length;
}

export function scoreOf(scene: Scene, side: Side): number {
  const ground = scene.objectives.reduce(
    (sum, { heldBy, points }) => sum + (heldBy === side ? points : 0),
    0,
  );
  return ground + scene.pointsPerFigure * lossesOf(scene, opponentOf(side));
}

/** Every objective and every enemy figure. */
export function topScore({ objectives, figures, pointsPerFigure }: Scene, side: Side): number {
  const ground = objectives.reduce((sum, { points }) => sum + points, 0);
  return Math.max(1, ground + pointsPerFigure * figures.filter((figure) => figure.side !== side).length);
}

export function sidesLeft({ figures }: Scene): Side[] {
  return SIDES.filter((side) => figures.some((figure) => figure.side === side && figure.fate === null));
}

export function outcome(scene: Scene): Outcome {
  const over = scene.phase === 'over';
  const [survivor, rival] = sidesLeft(scene);
  if (survivor && !rival) {
    const reason = `${forceOf(scene, opponentOf(survivor)).name} has nobody left on the table.`;
    const scores = bySide((side) => (side === survivor ? topScore(scene, side) : 0));
    return { over, scores, winner: survivor, reason };
  }
  const scores = bySide((side) => scoreOf(scene, side));
  const { blue, red } = scores;
  const winner = blue === red ? null : blue > red ? 'blue' : 'red';
  const reason = `${counted(Math.max(blue, red), 'victory point')} to ${Math.min(blue, red)} in turn ${scene.turn}.`;
  return {
    over,
    scores,
    winner,
    reason: winner ? reason : `The sides are level on ${blue} in turn ${scene.turn}.`,
  };
}
