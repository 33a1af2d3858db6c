import { bySide, opponentOf, SIDES, type Outcome, type Result, type Side } from '@sandtable/battle';
import type { State } from '../schemas/state';
import { beginTurn } from './command-dice';
import type { Play } from './play';

export const TOP_SCORE = 100;

/** Army Morale, less the worth of the objectives in enemy hands. */
export function standingOf(state: State, side: Side): number {
  const lost = state.objectives.filter(({ holder }) => holder === opponentOf(side));
  return Math.max(0, state.armies[side].morale - lost.reduce((sum, { worth }) => sum + worth, 0));
}

function percentOf(state: State, side: Side, morale: number): number {
  return Math.min(TOP_SCORE, Math.round((100 * morale) / (state.armies[side].startingMorale || 1)));
}

/** The score is the percentage of starting morale that a side still stands on. */
export function asItStands(state: State): Result {
  const start = bySide((side) => state.armies[side].startingMorale || 1);
  const scores = bySide((side) => percentOf(state, side, standingOf(state, side)));
  const lead = standingOf(state, 'blue') * start.red - standingOf(state, 'red') * start.blue;
  if (lead === 0)
    return {
      winner: null,
      scores,
      reason: `Counting objectives, both sides kept ${scores.blue}% of their Army Morale.`,
    };
  const winner = lead > 0 ? 'blue' : 'red';
  const loser = opponentOf(winner);
  // Rounding must not hide a narrow lead.
  scores[loser] = Math.min(scores[loser], TOP_SCORE - 1);
  scores[winner] = Math.max(scores[winner], scores[loser] + 1);
  return {
    winner,
    scores,
    reason: `Counting objectives, it kept ${scores[winner]}% of its Army Morale against ${scores[loser]}%.`,
  };
}

export function collapseOf(state: State, side: Side): string | undefined {
  const { name, morale } = state.armies[side];
  if (morale === 0) return `${name} has no Army Morale left.`;
  return state.units.every((unit) => unit.side !== side || unit.status === 'dispersed')
    ? `${name} has no units left.`
    : undefined;
}

/** An army that collapses gives up its objectives, so they no longer count against the victor. */
function byCollapse(state: State): Result | undefined {
  const collapsed = SIDES.filter((side) => collapseOf(state, side));
  const [loser, alsoLost] = collapsed;
  if (!loser || state.turn === 0) return undefined;
  return {
    winner: alsoLost ? null : opponentOf(loser),
    reason: collapsed.map((side) => collapseOf(state, side)).join(' '),
    scores: bySide((side) =>
      collapsed.includes(side) ? 0 : Math.max(1, percentOf(state, side, state.armies[side].morale)),
    ),
  };
}

export function endTurn(play: Play): void {
  for (const { objective, side } of play.battlefield.objectivesHeld(play.state)) {
    if (objective.holder !== side) play.emit({ type: 'ObjectiveTaken', objective: objective.id, side });
  }
  play.emit({ type: 'TurnEnded', turn: play.state.turn });
  const { state } = play;
  const result = byCollapse(state) ?? (state.turn >= state.turnLimit ? asItStands(state) : undefined);
  if (result) play.emit({ type: 'GameEnded', result });
  else beginTurn(play);
}

/** A beaten army gains nothing by dragging the turn out until time is called. It takes the whole state, not a view. */
export function outcome(state: State): Outcome {
  return { over: state.ending !== null, ...(state.ending ?? byCollapse(state) ?? asItStands(state)) };
}
