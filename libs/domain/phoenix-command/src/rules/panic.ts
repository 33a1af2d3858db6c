import type { Dash } from '../battlefield/battlefield';
import type { EventOf, Step } from '../schemas/events';
import type { Figure } from '../schemas/view';
import { removeFigure } from './injuries';
import type { Play } from './play';

type Reason = EventOf<'FiguresMoved'>['reason'];

export function moveFigures(play: Play, unit: string, reason: Reason, steps: (Step | null)[]): void {
  const taken = steps.filter((step) => step !== null);
  if (taken.length > 0) play.emit({ type: 'FiguresMoved', unit, reason, steps: taken });
}

export function isLostFanatic({ fanatic, morale }: Figure): boolean {
  return fanatic && morale === 'panicked';
}

/** A panicked fanatic makes for his own table edge. It returns whether he is cornered. */
export function runForEdge(play: Play, figure: Figure): boolean {
  const flight = play.field.runForEdge(figure);
  if (flight === 'gone') removeFigure(play, figure, 'fled');
  else if (flight !== 'cornered') moveFigures(play, figure.unit, 'flight', [flight]);
  return flight === 'cornered';
}

/** Fanatics never give themselves up. */
function runOrSurrender(
  play: Play,
  unit: string,
  reason: Reason,
  dashes: Dash[],
  givesUp: (dash: Dash) => boolean,
): void {
  const surrendering = dashes.filter((dash) => givesUp(dash) && !play.figure(dash.figure).fanatic);
  const running = dashes.filter((dash) => dash.reachesCover || !surrendering.includes(dash));
  const steps = running.map(({ step }) => step);
  // Each dash was given a place that those before it had left, so all move before anybody is removed.
  moveFigures(play, unit, reason, steps);
  for (const { figure } of surrendering) removeFigure(play, play.figure(figure), 'surrendered');
}

function dashesOf(play: Play, figures: Figure[]): Dash[] {
  for (const figure of figures.filter(isLostFanatic)) runForEdge(play, figure);
  const runners = figures.filter((figure) => !isLostFanatic(figure));
  return play.field.dashForCover(runners, play.state.tables.distances.doubleTime, 'run');
}

export function flee(play: Play, unit: string, figures: Figure[]): void {
  const inCover = play.state.options.panickedFigureSurrenders === 'inCover';
  const dashes = dashesOf(play, figures);
  runOrSurrender(play, unit, 'flight', dashes, ({ reachesCover }) => reachesCover === inCover);
}

/** The whole unit runs, and surrenders if nobody can reach cover. */
export function rout(play: Play, unit: string): void {
  const dashes = dashesOf(play, play.members(unit));
  const isCaught = !dashes.some(({ reachesCover }) => reachesCover);
  runOrSurrender(play, unit, 'rout', dashes, () => isCaught);
}
