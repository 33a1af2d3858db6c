import type { Battle, Game, Result, Viewer } from '@sandtable/battle';
import type { Calibration, EngineRuleset, Features, Position, Weights } from './contract';
import { logistic } from './curves';

/** The turns left at which weights are fitted. Between two they are blended, and beyond the last they stay. */
export const KNOTS = [0, 1.5, 5, 12];

/** How much each knot counts. The shares add up to 1. */
export function blendAt(turnsLeft: number): number[] {
  return KNOTS.map((knot, index) => {
    const neighbour = KNOTS[turnsLeft < knot ? index - 1 : index + 1];
    return neighbour === undefined ? 1 : Math.max(0, 1 - (turnsLeft - knot) / (neighbour - knot));
  });
}

/** Names a scenario by what every viewer can see, so that a secret in it cannot decide which weights apply. */
export function settingOf(turns: number, objectives: [id: string, worth: number][]): string {
  return `${turns} turns for ${objectives.map(([id, worth]) => `${id} ${worth}`).join(', ')}`;
}

/** Blue's features less red's, so that only the setting can favour a colour. */
export function leadsIn({ setting, forces, ground }: Position): Features {
  const leads: Features = setting ? { [setting]: 1 } : {};
  for (const { blue, red } of ground ? [forces, ground] : [forces]) {
    for (const [name, value] of Object.entries(blue)) leads[name] = value - (red[name] ?? 0);
  }
  return leads;
}

/** A feature or a setting that has not been fitted counts for nothing. */
export function logOddsOf(position: Position, weights: Weights, calibration: Calibration = []): number {
  const blend = blendAt(position.turnsLeft);
  let logOdds = calibration.reduce((sum, lean, knot) => sum + lean * (blend[knot] ?? 0), 0);
  for (const [name, lead] of Object.entries(leadsIn(position))) {
    weights[name]?.forEach((weight, knot) => (logOdds += lead * weight * (blend[knot] ?? 0)));
  }
  return logOdds;
}

/** Blue's chance by these weights. */
export function weigh(position: Position, weights: Weights, calibration?: Calibration): number {
  return logistic(logOddsOf(position, weights, calibration));
}

export function chanceAfter({ winner }: Pick<Result, 'winner'>): number {
  return winner === null ? 0.5 : Number(winner === 'blue');
}

/** Blue's chance to win, a draw counting half, from what the viewer knows. The umpire knows everything. */
export function winningChance<G extends Game>(
  ruleset: Pick<EngineRuleset<G>, 'engine' | 'outcome' | 'view'>,
  state: G['state'],
  viewer: Viewer,
): number {
  const outcome = ruleset.outcome(state);
  if (outcome.over) return chanceAfter(outcome);
  const { engine } = ruleset;
  const position = engine.positionOf(ruleset.view(state, viewer), viewer);
  return weigh(position, position.ground ? engine.weights.mapped : engine.weights.real, engine.calibration);
}

/** The same for a refereed battle, which may also end by a concession, an agreement or the clock. */
export function chanceInBattle<G extends Game>(
  ruleset: EngineRuleset<G>,
  { result, position }: Battle<G>,
  viewer: Viewer,
): number {
  return result ? chanceAfter(result) : winningChance(ruleset, position.game, viewer);
}
