import { counted, listed, passes, type Modifier, type Odds } from '@sandtable/battle';
import type { Battlefield, LineOfFire } from '../battlefield/battlefield';
import { struckBy, volleysOf, type Volley } from '../rules/fire';
import { armourOf } from '../rules/injuries';
import { injuryFromBlast, woundFromBlow } from '../rules/injury-tables';
import { blowBy, breakingOff, freeBlowsAt } from '../rules/melee';
import { oddsOfHitting } from '../rules/odds-of-hitting';
import type { Deed } from '../schemas/tasks';
import type { MeleeAttack } from '../schemas/terms';
import type { Figure } from '../schemas/view';
import { figureOf, gradeOf, nameOf, type Scene } from '../state/state';
import {
  afterBullet,
  afterHit,
  afterInjury,
  certainly,
  chanceOf,
  D10,
  overD10,
  type Condition,
  type Exposed,
} from './condition';

/** What an action may do to each figure. Each one's chances are exact, whatever becomes of the others. */
class Forecast {
  readonly conditions = new Map<Figure, Condition>();
  readonly rolls: string[] = [];
  readonly modifiers = new Map<string, Modifier>();
  allMiss = 1;

  constructor(readonly scene: Scene) {}

  of(figure: Figure): Condition {
    return this.conditions.get(figure) ?? certainly(figure.morale);
  }

  exposed(figure: Figure, cover: number): Exposed {
    const { scene } = this;
    return {
      tables: scene.tables,
      knockout: gradeOf(scene, figure).knockout,
      armour: armourOf(scene, figure),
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
  forecast: Forecast,
  field: Battlefield,
  { firer, target, weapon }: Volley,
  path: LineOfFire,
  odds: number,
): void {
  const { scene } = forecast;
  const struck = path.screened ? null : target;
  const caught = (at: LineOfFire['at'], on: Figure | null): ReturnType<Battlefield['caughtIn']> =>
    field.caughtIn({ side: firer.side, at, where: '', on: on?.id ?? null });
  const onHit = caught(path.screened ? path.screenAt : path.at, struck);
  const onMiss = D10.map((direction) => caught(field.scatter(path.at, direction), null));

  for (const id of new Set([
    ...(target ? [target.id] : []),
    ...[onHit, ...onMiss].flat().map(({ figure }) => figure),
  ])) {
    const figure = figureOf(scene, id);
    const exposed = forecast.exposed(figure, 0);
    const blasted = (before: Condition, exposures: typeof onHit = []): Condition => {
      const exposure = exposures.find((each) => each.figure === id);
      if (!exposure) return before;
      const injury = injuryFromBlast(
        scene.tables,
        weapon,
        exposure.range,
        exposure.behindCover || figure.prone,
      );
      return afterInjury(before, injury, exposed.knockout);
    };
    const before = forecast.of(figure);
    const hit = blasted(figure === struck ? afterHit(before, exposed, weapon) : before, onHit);
    const miss = overD10((direction) => blasted(before, onMiss[direction]));
    forecast.conditions.set(
      figure,
      overD10((face) => (face <= odds ? hit : miss)),
    );
  }
}

function addVolley(forecast: Forecast, field: Battlefield, volley: Volley): void {
  const { aim, firer, target, weapon, count, measured } = volley;
  if (!measured) return;
  const { tables, options } = forecast.scene;
  const { odds, modifiers } = oddsOfHitting(tables, measured.shot);
  const roll = `${firer.name} ${counted(count, target || aim.atPlace ? 'shot' : 'throw')} at odds ${odds}`;
  forecast.note(roll, modifiers, chanceOf({ test: 'atMost', target: odds }), count);
  const struck = target
    ? { figure: target.id, protection: measured.path.protection }
    : aim.atPlace && struckBy(forecast.scene, field, volley);
  for (let shot = 0; shot < count; shot++) {
    if (weapon.blast) addWarhead(forecast, field, volley, measured.path, odds);
    else if (struck) {
      const figure = figureOf(forecast.scene, struck.figure);
      const exposed = forecast.exposed(figure, struck.protection);
      const strays = options.strayFire && !aim.atPlace;
      forecast.conditions.set(figure, afterBullet(forecast.of(figure), exposed, weapon, odds, strays));
    }
  }
}

function addBlow(forecast: Forecast, { figure, targets: [target = ''] }: Deed): void {
  const { scene } = forecast;
  const [attacker, defender] = [figureOf(scene, figure), figureOf(scene, target)];
  const { needs } = blowBy(scene, attacker, false);
  const { armour, knockout } = forecast.exposed(defender, 0);
  const before = forecast.of(defender);
  const hit = overD10((face) =>
    afterInjury(before, woundFromBlow(scene.tables, face, armour).injury, knockout),
  );
  forecast.note(
    `${attacker.name} a blow under ${needs.target} if ${defender.name} stands`,
    [],
    chanceOf(needs),
    1,
  );
  forecast.conditions.set(
    defender,
    overD10((face) => (passes(face, needs) ? hit : before)),
  );
}

function outcomesOf({ conditions, allMiss }: Forecast): Odds['outcomes'] {
  const outcomes = [...conditions].flatMap(([{ id, name, morale }, condition]) =>
    (['incapacitated', 'panicked', 'shaken'] as const)
      .filter((state) => state === 'incapacitated' || (state !== morale && condition[state] > 0))
      .map((state) => ({ name: `${state}:${id}`, label: `${name} is ${state}`, chance: condition[state] })),
  );
  return [{ name: 'hit', label: 'At least one attack is on target', chance: 1 - allMiss }, ...outcomes];
}

function freeBlowOdds(scene: Scene, { attacker, defender }: MeleeAttack): Odds['outcomes'][number] {
  return {
    name: `freeBlow:${defender}`,
    label: `${nameOf(scene, attacker)} first hits ${nameOf(scene, defender)} with a free blow`,
    chance: chanceOf(blowBy(scene, figureOf(scene, attacker), false).needs),
  };
}

/** The odds of an action's attacks, with the figures already where their moves end, and none stopped by a free blow. */
export function attackOdds(scene: Scene, field: Battlefield, deeds: Deed[]): Odds | undefined {
  const forecast = new Forecast(scene);
  const volleys = volleysOf(scene, field, deeds);
  for (const volley of volleys) addVolley(forecast, field, volley);
  for (const deed of deeds) if (deed.kind === 'melee') addBlow(forecast, deed);
  const freeBlows = freeBlowsAt(scene, breakingOff(scene, field, deeds)).map((blow) =>
    freeBlowOdds(scene, blow),
  );
  if (forecast.rolls.length === 0) {
    const summary = `${counted(freeBlows.length, 'free blow')}.`;
    return freeBlows.length > 0 ? { summary, modifiers: [], outcomes: freeBlows, warning: null } : undefined;
  }

  const side = figureOf(scene, deeds[0]?.figure ?? '').side;
  const friends = [...forecast.conditions]
    .filter(([figure, condition]) => figure.side === side && condition[figure.morale] < 1 - 1e-9)
    .map(([{ name }]) => name);
  const hopeless =
    forecast.allMiss === 1 && !scene.options.strayFire ? 'None of these attacks can hit.' : null;
  return {
    summary: `${forecast.rolls.join('; ')}.`,
    modifiers: [...forecast.modifiers.values()],
    outcomes: [...freeBlows, ...outcomesOf(forecast)],
    warning:
      friends.length > 0
        ? `The ${volleys.some(({ weapon }) => weapon.blast) ? 'blast' : 'fire'} may catch ${listed(friends)}.`
        : hopeless,
  };
}
