import { groupBy } from '@sandtable/battle';
import {
  afterMoves,
  figureOf,
  objectionToKind,
  type Action,
  type Figure,
  type Move,
  type Order,
  type Pace,
  type View,
} from '@sandtable/phoenix-command';
import { blows, explosive, ownFire, standingFire, type Firefight } from './attacks';
import { followsCourse, isExplosive, type Draft, type Intent, type Tool } from './draft';
import { ableToMove, clearOfStayers, routesVia, type Route } from './routes';
import type { Declared, Situation } from './situation';
import { teamFire } from './team-fire';

export function paceOf({ purpose }: Situation, tool: Tool): Pace {
  if (purpose === 'march') return 'march';
  return tool === 'doubleTime' ? 'doubleTime' : 'move';
}

export function afterActions(view: View, moves: Move[]): View {
  return view.table ? afterMoves(view, moves) : view;
}

/** An intent that names a figure who has since left play forgets him. */
function upToDate(intent: Intent, enemies: Figure[]): Intent {
  const isKnown = (figure: string | null): boolean => !figure || enemies.some(({ id }) => id === figure);
  const isSound = [intent.target, ...(intent.shots ?? [])].every(isKnown);
  return isSound ? intent : { ...intent, target: null, shots: undefined };
}

function movement(view: View, figure: Figure, { tool, posture }: Intent, route?: Route): Action | undefined {
  const kind = tool === 'doubleTime' ? 'doubleTime' : 'move';
  const changesPosture = posture !== null && figure.prone !== (posture === 'prone');
  if ((view.table && !route && !changesPosture) || objectionToKind(view, figure, kind)) return undefined;
  return { figure: figure.id, kind, ...route, ...(posture === 'prone' && { prone: true }) };
}

function teamActions(
  situation: Situation,
  figures: Figure[],
  intent: Intent,
  routes: Route[],
  fight: Firefight,
): Action[] {
  const { view, enemies, purpose } = situation;
  const { tool, target } = intent;
  if (tool === 'wait') return [];
  if (tool === 'melee') {
    const chosen = enemies.find(({ id }) => id === target);
    const foes = chosen
      ? [chosen, ...enemies.filter((each) => each !== chosen && each.unit === chosen.unit)]
      : enemies;
    return blows(view, figures, foes);
  }
  const shareOf = teamFire(fight, intent);
  return figures.flatMap((figure) => {
    const route = routes.find((each) => each.figure === figure.id);
    if (tool === 'move' || tool === 'doubleTime') return movement(view, figure, intent, route) ?? [];
    const firesMoving = tool === 'moveAndFire' && ableToMove(view, [figure], tool).length > 0;
    const kind = firesMoving || tool === 'raggedFire' ? tool : standingFire(view, figure);
    const fire = !objectionToKind(view, figure, kind) && shareOf(figure, kind);
    if (fire) return { ...fire, ...route };
    // In an interrupt, everybody who acts must act alike.
    return (firesMoving && purpose === 'act' && movement(view, figure, intent, route)) || [];
  });
}

function ownAction(
  situation: Situation,
  figure: Figure,
  intent: Intent,
  fight: Firefight,
): Action | undefined {
  const { view, enemies } = fight;
  const { tool, target, course } = intent;
  if (tool === 'wait') return undefined;
  if (isExplosive(tool)) return explosive(fight, figure, intent);
  if (tool === 'melee') {
    const [blow] = blows(
      view,
      [figure],
      enemies.filter(({ id }) => id === (target ?? id)),
    );
    return blow ?? (target ? { figure: figure.id, kind: 'melee', targets: [target] } : undefined);
  }
  if (tool === 'disciplinedFire') return ownFire(fight, figure, standingFire(view, figure), intent);
  if (tool === 'raggedFire') return ownFire(fight, figure, tool, intent);
  const [route] = routesVia(view, [figure], course.waypoints, paceOf(situation, tool));
  const arrived = { ...fight, view: afterActions(view, route ? [route] : []) };
  const fire = tool === 'moveAndFire' && ownFire(arrived, figure, tool, intent);
  return fire ? { ...fire, ...route } : movement(view, figure, intent, route);
}

/** The whole team's paths. Those with orders of their own count too, so that the rest keep their stations. */
export function formationOf(
  situation: Situation,
  { tool, course }: Pick<Intent, 'tool' | 'course'>,
): Route[] {
  const { view, actors } = situation;
  return followsCourse(tool) ? routesVia(view, actors, course.waypoints, paceOf(situation, tool)) : [];
}

/** What each figure would do, in the order of the unit's roll. */
export function actionsOf(
  situation: Situation,
  draft: Draft,
  formation: Route[],
  declared: Declared,
): Action[] {
  const { view, actors, enemies } = situation;
  const team = upToDate(draft.team, enemies);
  const together = actors.filter(({ id }) => !draft.own.has(id));
  const kept = formation.filter(({ figure }) => !draft.own.has(figure));
  const routes =
    kept.length < formation.length
      ? clearOfStayers(view, together, kept, paceOf(situation, team.tool))
      : kept;
  const fightAfter = (moves: Move[]): Firefight => ({ view: afterActions(view, moves), enemies, declared });

  const actions = teamActions(situation, together, team, routes, fightAfter(routes));
  for (const figure of actors) {
    const intent = draft.own.get(figure.id);
    const action = intent && ownAction(situation, figure, upToDate(intent, enemies), fightAfter(actions));
    if (action) actions.push(action);
  }
  return actors.flatMap(({ id }) => actions.filter(({ figure }) => figure === id));
}

/** A real table rolls one handful for shots that are alike, if they follow one another. */
function alikeTogether(view: View, actions: Action[]): Action[] {
  const termsOf = ({ figure, kind, weapon, targets }: Action): string =>
    [kind, weapon, targets?.[0], figureOf(view, figure).grade].join();
  return [...groupBy(actions, termsOf).values()].flat();
}

export function orderFor({ view, unit, purpose }: Situation, planned: Action[]): Order {
  const actions = view.table ? planned : alikeTogether(view, planned);
  if (purpose !== 'march') return { type: purpose === 'act' ? 'Act' : 'Interrupt', unit, actions };
  const moves = actions.map(({ figure, path }) => ({ figure, ...(path && { path }) }));
  return { type: 'MoveStrategically', unit, moves };
}
