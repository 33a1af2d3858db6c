import { counted, listed, passes, type Modifier, type Odds } from '@sandtable/battle';
import type { Battlefield, LineOfFire } from '../battlefield/battlefield';
import { struckBy, volleysOf, type Volley } from '../rules/fire';
import { armourOf } from '../rules/injuries';
import { injuryFromBlast, woundFromBlow } from '../rules/injury-tables';
import { blowBy, breakingOff, freeBlowsAt } from '../rules/melee';
import { isHopeless, oddsOfHitting } from '../rules/odds-of-hitting';
import type { Deed } from '../schemas/tasks';
import type { MeleeAttack } from '../schemas/terms';
import type { Figure } from '../schemas/view';
import { figureOf, gradeOf, nameOf, type KnownState } from '../state/state';
import {
  afterBullet,
  afterHit,
  afterInjury,
  certainly,
  chanceOf,
  D10,
  oddsInWords,
  overD10,
  type Condition,
  type Exposed,
} from './condition';

/** What an action may do to each figure. Each one's chances are exact, whatever becomes of the others. */
class AttackChances {
  readonly conditions = new Map<Figure, Condition>();
  readonly rolls: string[] = [];
  readonly modifiers = new Map<string, Modifier>();
  /** The names of those with a shot that no roll can make anything of. */
  readonly wasting = new Set<string>();
  /** The names of targets with cover in front of them that would set a warhead off. */
  readonly screened = new Set<string>();
  allMiss = 1;

  constructor(readonly state: KnownState) {}

  of(figure: Figure): Condition {
    return this.conditions.get(figure) ?? certainly(figure.morale);
  }

  exposed(figure: Figure, cover: number): Exposed {
    const { state } = this;
    return {
      tables: state.tables,
      knockout: gradeOf(state, figure).knockout,
      armour: armourOf(state, figure),
      cover,
    };
  }

  note(roll: string, modifiers: Modifier[], chance: number, count: number): void {
    this.rolls.push(roll);
    for (const modifier of modifiers) this.modifiers.set(modifier.name, modifier);
    for (let die = 0; die < count; die++) this.allMiss *= 1 - chance;
  }
}

function addWarhead(
  chances: AttackChances,
  field: Battlefield,
  { firer, target, weapon }: Volley,
  path: LineOfFire,
  odds: number,
): void {
  const { state } = chances;
  const struck = path.screened ? null : target;
  if (target && path.screened) chances.screened.add(target.name);
  const caught = (at: LineOfFire['at'], on: Figure | null): ReturnType<Battlefield['caughtIn']> =>
    field.caughtIn({ side: firer.side, at, where: '', on: on?.id ?? null });
  const onHit = caught(path.screened ? path.screenAt : path.at, struck);
  const onMiss = D10.map((direction) => caught(field.scatter(path.at, direction), null));

  for (const id of new Set([
    ...(target ? [target.id] : []),
    ...[onHit, ...onMiss].flat().map(({ figure }) => figure),
  ])) {
    const figure = figureOf(state, id);
    const exposed = chances.exposed(figure, 0);
    const blasted = (before: Condition, exposures: typeof onHit = []): Condition => {
      const exposure = exposures.find((each) => each.figure === id);
      if (!exposure) return before;
      const injury = injuryFromBlast(
        state.tables,
        weapon,
        exposure.range,
        exposure.behindCover || figure.prone,
      );
      return afterInjury(before, injury, exposed.knockout);
    };
    const before = chances.of(figure);
    const hit = blasted(figure === struck ? afterHit(before, exposed, weapon) : before, onHit);
    const miss = overD10((direction) => blasted(before, onMiss[direction]));
    chances.conditions.set(
      figure,
      overD10((face) => (face <= odds ? hit : miss)),
    );
  }
}

function addVolley(chances: AttackChances, field: Battlefield, volley: Volley): void {
  const { aim, firer, target, weapon, count, measured } = volley;
  if (!measured) return;
  const { tables, options } = chances.state;
  const { odds, modifiers } = oddsOfHitting(tables, measured.shot);
  const roll = `${firer.name} ${counted(count, target || aim.atPlace ? 'shot' : 'throw')}, ${count > 1 ? 'each ' : ''}${oddsInWords(odds)}`;
  chances.note(roll, modifiers, chanceOf({ test: 'atMost', target: odds }), count);
  if (isHopeless(chances.state, weapon, odds)) chances.wasting.add(firer.name);
  const struck = target
    ? { figure: target.id, protection: measured.path.protection }
    : aim.atPlace && struckBy(chances.state, field, volley);
  for (let shot = 0; shot < count; shot++) {
    if (weapon.blast) addWarhead(chances, field, volley, measured.path, odds);
    else if (struck) {
      const figure = figureOf(chances.state, struck.figure);
      const exposed = chances.exposed(figure, struck.protection);
      const strays = options.strayFire && !aim.atPlace;
      chances.conditions.set(figure, afterBullet(chances.of(figure), exposed, weapon, odds, strays));
    }
  }
}

function addBlow(chances: AttackChances, { figure, targets: [target = ''] }: Deed): void {
  const { state } = chances;
  const [attacker, defender] = [figureOf(state, figure), figureOf(state, target)];
  const { needs } = blowBy(state, attacker, false);
  const { armour, knockout } = chances.exposed(defender, 0);
  const before = chances.of(defender);
  const hit = overD10((face) =>
    afterInjury(before, woundFromBlow(state.tables, face, armour).injury, knockout),
  );
  chances.note(
    `${attacker.name} a blow, ${Math.round(100 * chanceOf(needs))}% to hit if ${defender.name} stands`,
    [],
    chanceOf(needs),
    1,
  );
  chances.conditions.set(
    defender,
    overD10((face) => (passes(face, needs) ? hit : before)),
  );
}

function outcomesOf({ conditions, allMiss }: AttackChances): Odds['outcomes'] {
  const outcomes = [...conditions].flatMap(([{ id, name, morale }, condition]) =>
    (['incapacitated', 'panicked', 'shaken'] as const)
      .filter((state) => state === 'incapacitated' || (state !== morale && condition[state] > 0))
      .map((state) => ({ name: `${state}:${id}`, label: `${name} is ${state}`, chance: condition[state] })),
  );
  return [{ name: 'hit', label: 'At least one attack is on target', chance: 1 - allMiss }, ...outcomes];
}

function freeBlowOdds(state: KnownState, { attacker, defender }: MeleeAttack): Odds['outcomes'][number] {
  return {
    name: `freeBlow:${defender}`,
    label: `${nameOf(state, attacker)} first hits ${nameOf(state, defender)} with a free blow`,
    chance: chanceOf(blowBy(state, figureOf(state, attacker), false).needs),
  };
}

/** The odds of an action's attacks, with the figures already where their moves end, and none stopped by a free blow. */
export function attackOdds(state: KnownState, field: Battlefield, deeds: Deed[]): Odds | undefined {
  const chances = new AttackChances(state);
  const volleys = volleysOf(state, field, deeds);
  for (const volley of volleys) addVolley(chances, field, volley);
  for (const deed of deeds) if (deed.kind === 'melee') addBlow(chances, deed);
  const freeBlows = freeBlowsAt(state, breakingOff(state, field, deeds)).map((blow) =>
    freeBlowOdds(state, blow),
  );
  if (chances.rolls.length === 0) {
    const summary = `${counted(freeBlows.length, 'free blow')}.`;
    return freeBlows.length > 0 ? { summary, modifiers: [], outcomes: freeBlows, warning: null } : undefined;
  }

  const side = figureOf(state, deeds[0]?.figure ?? '').side;
  const friends = [...chances.conditions]
    .filter(([figure, condition]) => figure.side === side && condition[figure.morale] < 1 - 1e-9)
    .map(([{ name }]) => name);
  const wasting = [...chances.wasting];
  const warnings = [
    friends.length > 0 &&
      `The ${volleys.some(({ weapon }) => weapon.blast) ? 'blast' : 'fire'} may catch ${listed(friends)}.`,
    chances.screened.size > 0 &&
      `It will burst on the cover in front of ${listed([...chances.screened])}. A grenade thrown at a spot clears low cover.`,
    chances.allMiss === 1 && !state.options.strayFire
      ? 'None of these attacks can hit.'
      : wasting.length > 0 && `${listed(wasting)} ${wasting.length > 1 ? 'are' : 'is'} certain to miss.`,
  ];
  return {
    summary: `${chances.rolls.join('; ')}.`,
    modifiers: [...chances.modifiers.values()],
    outcomes: [...freeBlows, ...outcomesOf(chances)],
    warning: warnings.filter(Boolean).join(' ') || null,
  };
}
