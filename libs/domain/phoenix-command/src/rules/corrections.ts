import { diceFrom, isRefusal, type Refusal } from '@sandtable/battle';
import { battlefieldOf } from '../battlefield/battlefield-for';
import type { Event } from '../schemas/events';
import type { Correction } from '../schemas/orders';
import type { Figure, Unit } from '../schemas/view';
import { pointsOf, unitsOf, type State } from '../state/state';
import { objectionToRoute } from './actions';
import { brevetUnasked, closeRanks } from './breveting';
import { changePoints, loseReserve, mostPoints } from './command-points';
import { spot } from './hidden-units';
import { removeFigure } from './injuries';
import { Play } from './play';
import { prompts } from './prompts';
import { refuse, type Objection } from './refusals';
import { sidesLeft } from './victory';

const noDice = diceFrom(() => {
  throw new Error('A correction rolls no dice.');
});

function correctUnit(play: Play, unit: Unit, change: Extract<Correction, { unit: string }>): Objection {
  if (change.type === 'CorrectUnitMorale') {
    play.emit({ type: 'UnitMoraleChanged', unit: unit.id, morale: change.morale, reason: 'corrected' });
    if (change.morale === 'broken') loseReserve(play, unit.id);
  } else if (change.points > mostPoints(unit)) {
    return refuse(
      'over-command-rating',
      'command-points',
      `${unit.name} can hold ${mostPoints(unit)} CP, not ${change.points}.`,
    );
  } else {
    changePoints(play, unit.id, change.points - pointsOf(unit), 'corrected');
  }
  return undefined;
}

function remove(play: Play, figure: Figure): void {
  const { unit } = figure;
  removeFigure(play, figure, 'removed');
  const remains = closeRanks(play, unit);
  if (play.agenda.length > 0 && brevetUnasked(play, unit)) play.agenda.pop();
  if (play.state.activation?.unit === unit && (!remains || !play.unit(unit).inCommand)) {
    play.emit({ type: 'ActivationEnded', unit });
  }
  if (sidesLeft(play.state).length < 2) play.emit({ type: 'BattleEnded' });
}

function correctFigure(
  play: Play,
  figure: Figure,
  change: Extract<Correction, { figure: string }>,
): Objection {
  const { id, unit } = figure;
  if (change.type === 'RemoveFigure') {
    remove(play, figure);
  } else if (change.type === 'CorrectMorale') {
    play.emit({ type: 'MoraleChanged', unit, figures: [id], morale: change.morale, reason: 'corrected' });
  } else {
    const moved = play.field.reposition(figure, change.at);
    if (isRefusal(moved)) return moved;
    const objection = objectionToRoute(play.state, moved.fault);
    if (objection) return objection;
    play.emit({ type: 'FiguresMoved', unit, reason: 'corrected', steps: [moved.step] });
    spot(play);
  }
  return undefined;
}

function apply(play: Play, change: Correction): Objection {
  if ('unit' in change) {
    const unit = unitsOf(play.state).find(({ id }) => id === change.unit);
    return unit
      ? correctUnit(play, unit, change)
      : refuse('no-such-unit', 'corrections', `No unit "${change.unit}" is in play.`);
  }
  const figure = play.state.figures.find(({ id, fate }) => id === change.figure && !fate);
  return figure
    ? correctFigure(play, figure, change)
    : refuse('no-such-figure', 'corrections', `No figure "${change.figure}" is in play.`);
}

/** A correction changes what it names and no more: nobody flees, and the turn does not move on. */
export function correct(state: State, change: Correction): Event[] | Refusal {
  if (state.phase === 'deployment' || state.agenda.length > 0) {
    return refuse(
      'cannot-correct-now',
      'corrections',
      'Wait until the deployment or the action in hand is over.',
    );
  }
  const play = new Play(state, noDice, battlefieldOf);
  const objection = apply(play, change);
  if (objection) return objection;
  const events = play.finish();
  const canGoOn = play.state.phase === 'over' || prompts(play.state).some(({ required }) => required);
  return canGoOn
    ? events
    : refuse(
        'cannot-correct-now',
        'corrections',
        'That would leave nobody to give an order. Let the unit finish first.',
      );
}
