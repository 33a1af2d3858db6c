import {
  attackOdds,
  charge,
  deedFrom,
  mostShots,
  objectionToKind,
  styleOf,
  targetsOf,
  weaponsOf,
  type Action,
  type ActionKind,
  type Figure,
  type View,
  type Weapon,
} from '@sandtable/phoenix-command';
import type { Intent, Tool } from './draft';
import { fieldFor, withOnly, type Declared } from './situation';

/** The table once everybody has moved, and whom there is to attack. */
export interface Firefight {
  view: View;
  enemies: Figure[];
  declared: Declared;
}

/** What a figure could use for a tool, each kind once. */
export function weaponsFor(view: View, figure: Figure, tool: Tool): Weapon[] {
  return [...new Set(weaponsOf(view.tables, figure))].filter(({ smoke, blast, thrown }) => {
    if (tool === 'smoke') return smoke;
    return tool === 'grenade' ? blast : !thrown && !smoke;
  });
}

/** The best fire that a figure's state allows when he stands still. */
export function standingFire(view: View, figure: Figure): ActionKind {
  return objectionToKind(view, figure, 'disciplinedFire') ? 'raggedFire' : 'disciplinedFire';
}

function chanceOfOutcome({ view, declared }: Firefight, action: Action, outcome: string): number {
  const outcomes = attackOdds(view, fieldFor(view, declared), [deedFrom(view, action)])?.outcomes;
  return outcomes?.find(({ name }) => name === outcome)?.chance ?? 0;
}

export function chanceToFell(fight: Firefight, action: Action, target: string): number {
  return chanceOfOutcome(fight, action, `incapacitated:${target}`);
}

/** Fewer shots have better odds each, so take the number that makes this outcome likeliest. */
function withBestShots(
  fight: Firefight,
  taking: (shots: number) => Action,
  most: number,
  outcome: string,
): Action {
  // On a real table the range and cover are not known yet, so the rules choose once they are.
  if (!fight.view.table) return { ...taking(most), bestShots: true };
  const volleys = Array.from({ length: most }, (_, fewer) => {
    const action = taking(most - fewer);
    return { action, chance: chanceOfOutcome(fight, action, outcome) };
  });
  return volleys.reduce((best, each) => (each.chance > best.chance ? each : best)).action;
}

export function volley(
  fight: Firefight,
  figure: Figure,
  kind: ActionKind,
  weapon: Weapon,
  target: string,
): Action {
  const style = styleOf(figure, kind);
  const taking = (shots: number): Action => ({
    figure: figure.id,
    kind,
    weapon: weapon.id,
    targets: Array.from({ length: shots }, () => target),
  });
  const most = mostShots(weapon, style);
  return style === 'ragged' ? taking(most) : withBestShots(fight, taking, most, `incapacitated:${target}`);
}

/** On a real table, the place is the players' affair. */
export function fireAtPlace(
  fight: Firefight,
  figure: Figure,
  kind: ActionKind,
  weapon: Weapon | undefined,
  { spot, shotCount }: Intent,
): Action | undefined {
  if (!weapon || (fight.view.table && !spot)) return undefined;
  const style = styleOf(figure, kind);
  const taking = (shots: number): Action => ({
    figure: figure.id,
    kind,
    weapon: weapon.id,
    shots,
    ...(spot && { at: spot }),
  });
  const most = mostShots(weapon, style);
  if (style === 'ragged') return taking(most);
  return shotCount ? taking(Math.min(most, shotCount)) : withBestShots(fight, taking, most, 'hit');
}

/** His first gun that can be fired at the place. */
export function gunForPlace(
  { view, declared }: Firefight,
  figure: Figure,
  kind: ActionKind,
  { tool, spot }: Intent,
): Weapon | undefined {
  return weaponsFor(view, figure, tool).find(({ range, oneShot }) => {
    const aim = { figure: figure.id, target: null, at: spot, reach: range, atPlace: true };
    return (
      !(oneShot && kind === 'moveAndFire') && fieldFor(view, declared).linesOfFire(figure.side, [aim])[0]
    );
  });
}

export function inSightOf(
  { view, enemies }: Firefight,
  figure: Figure,
  weapon?: string,
): ReturnType<typeof targetsOf> {
  return targetsOf(view, figure.id, weapon).filter(({ target }) =>
    enemies.some(({ id }) => id === target.id),
  );
}

/** One figure's own fire. It may be impossible, so that the rules can say why. */
export function ownFire(
  fight: Firefight,
  figure: Figure,
  kind: ActionKind,
  intent: Intent,
): Action | undefined {
  const { view } = fight;
  const carried = weaponsFor(view, figure, intent.tool).filter(({ id }) => id === (intent.weapon ?? id));
  if (intent.atPlace) return fireAtPlace(fight, figure, kind, carried[0], intent);
  const markFor = ({ id }: Weapon): string | undefined =>
    inSightOf(fight, figure, id).find(({ target }) => target.id === (intent.target ?? target.id))?.target.id;
  const weapon = carried.find(markFor) ?? carried[0];
  const target = weapon && (intent.target ?? markFor(weapon));
  if (!weapon || !target) return undefined;
  return intent.shots
    ? { figure: figure.id, kind, weapon: weapon.id, targets: intent.shots }
    : volley(fight, figure, kind, weapon, target);
}

/** A grenade or a rocket at a figure or a spot. On a real table, the spot is the players' affair. */
export function explosive(fight: Firefight, figure: Figure, intent: Intent): Action | undefined {
  const { view } = fight;
  const { tool, target, spot } = intent;
  if (tool === 'grenade' && target) return ownFire(fight, figure, standingFire(view, figure), intent);
  const carried = weaponsFor(view, figure, tool);
  const weapon =
    carried.find(({ id, thrown }) => (intent.weapon ? id === intent.weapon : thrown)) ?? carried[0];
  if (!weapon || (view.table && !spot)) return undefined;
  if (!weapon.thrown) return fireAtPlace(fight, figure, standingFire(view, figure), weapon, intent);
  return { figure: figure.id, kind: 'throw', weapon: weapon.id, ...(spot && { at: spot }) };
}

/** A blow from each of these figures who can reach one of these enemies. */
export function blows(view: View, figures: Figure[], enemies: Figure[]): Action[] {
  const [first] = figures;
  if (!first) return [];
  if (view.table) return charge(withOnly(view, [...figures, ...enemies]), first.unit);
  return figures.flatMap((figure): Action[] => {
    const target = figure.lockedWith ?? enemies[0]?.id;
    const isAble = target && !objectionToKind(view, figure, 'melee');
    return isAble ? [{ figure: figure.id, kind: 'melee', targets: [target] }] : [];
  });
}
