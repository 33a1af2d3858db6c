import {
  opponentOf,
  simulate,
  type Bot,
  type BySide,
  type Question,
  type Reply,
  type Setup,
  type Side,
} from '@sandtable/battle';
import { Reenactment } from '@sandtable/battle/testing';
import { deepStrictEqual } from 'node:assert';
import { battlefieldOf, phoenixCommand as rules } from '..';
import type { Action, Event, Order, Pack, PhoenixCommand, Scenario, State } from '..';
import { fireAtNearest } from '../rules/fire-at-nearest';
import { isRaggedOnly, sentriesOf } from '../rules/interrupts/who-may-interrupt';
import { isHopeless } from '../rules/odds-of-hitting';
import { byId, figureOf, membersOf, unitOf } from '../state/state';
import { TapeMeasure, valuesOf, type Measurement } from './measurements';
import type { Local } from './random-play';

/** What only one kind of table records, or the two record at different moments. */
const BOOKKEEPING: Event['type'][] = [
  ...(['AgendaSaved', 'Deployed', 'StandingOrderSet', 'StrategicMovementOffered'] as const),
  ...(['StrategicMovementEnded', 'FiguresMoved', 'UnitRevealed', 'RanksChecked', 'SecretConsulted'] as const),
];
const GEOMETRY = ['range', 'banded', 'at', 'smoke', 'secret', 'v', 'version'];
const EVENT_TYPES: string[] = rules.schemas.event.options.map(({ shape }) => shape.type.value);
/** For the dice of a handful that were rolled after their target fell, which the map never rolls. */
const SPARE = 9;

const isSignificant = ({ type }: { type: string }) =>
  EVENT_TYPES.includes(type) && !BOOKKEEPING.includes(type as never);

const cannotHit = (event: Event) => event.type === 'ShotsFired' && event.roll.target! < 0;

/** Everything that happened in a battle, with every die, apart from where. */
export function storyOf(entries: Local['entries']): object[] {
  return entries
    .flatMap(({ events }) => events.filter(isSignificant))
    .map((event) => (cannotHit(event as Event) ? { ...event, roll: null } : event))
    .map((event) => Object.fromEntries(Object.entries(event).filter(([key]) => !GEOMETRY.includes(key))));
}

const unplaced = (actions: Action[]): Action[] =>
  actions.map(({ path: _path, at: _at, ...action }) => action);

function withoutPlaces(order: Order): Order {
  if (order.type === 'Deploy') return { ...order, placements: [] };
  if (order.type === 'HoldFire') return { type: order.type, unit: order.unit };
  if (order.type === 'MoveStrategically')
    return { ...order, moves: order.moves.map(({ figure }) => ({ figure })) };
  return 'actions' in order ? { ...order, actions: unplaced(order.actions) } : order;
}

/** Two players at a real table, who do, measure and roll just what a mapped battle's log says. */
class Players extends Reenactment<PhoenixCommand> {
  /** The mapped order in hand: its events, each with the state before it, and the state that it ends in. */
  private script: { event: Event; before: State }[] = [];
  private end: State;
  private start = 0;
  private rolled = new Set<object>();
  private tape!: TapeMeasure;

  constructor(mapped: Local) {
    super(mapped, (question) => this.repliesTo(question));
    this.end = rules.initial(mapped.battle.setup);
  }

  private get game(): State {
    return this.local.battle.position.game;
  }

  /** The part of the script that the real table has yet to catch up with. */
  private get rest() {
    const done = storyOf(this.local.entries.slice(this.start)).length;
    const reached = this.script.filter(({ event }) => isSignificant(event))[done];
    return reached ? this.script.slice(this.script.indexOf(reached)) : [];
  }

  private get map(): State {
    return this.rest[0]?.before ?? this.end;
  }

  private repliesTo(question: Question): Reply[] {
    const [first] = question.fields;
    if (!['prone', 'disengaged', 'seeing'].includes(first!.name)) return this.tape.repliesTo(question);
    const { map } = this;
    const check = this.rest[0]?.event;
    const isSo = (name: string, id: string): boolean => {
      if (name === 'prone') return figureOf(map, id).prone;
      if (name === 'disengaged')
        return !this.afterMoving().figures.some(({ lockedWith }) => lockedWith === id);
      const rollers =
        check?.type === 'FireHeld' ? check.rolls.flatMap(({ purpose }) => purpose.split(/[:,] /)) : [];
      return (
        rollers.includes(figureOf(map, id).name) || (check?.type === 'FireHeld' && check.nervous.includes(id))
      );
    };
    return question.fields.map((field) => ({
      field: field.name,
      choices: valuesOf(field).filter((id) => isSo(field.name, id)),
    }));
  }

  /** An action that nobody could interrupt is over before the real table has told of its beginning. */
  private afterMoving(): State {
    const { rest } = this;
    const isOpen = this.game.agenda.at(-1)?.type === 'ActionTask';
    const declared = isOpen ? -1 : rest.findIndex(({ event }) => event.type === 'ActionDeclared');
    return rest.slice(declared + 1).find(({ event }) => isSignificant(event))?.before ?? this.end;
  }

  private useUp(roll: object): void {
    this.rolled.add(roll);
    this.handfulsTyped++;
  }

  /** The map's next dice. A real table rolls a salvo's at once, and then all its hits'. */
  protected override facesFor({ title }: Question, count: number): number[] {
    const rolls = this.script
      .flatMap(({ event }) =>
        rules.narrate(event, { side: String, of: String }).rolls.map((roll) => ({ roll, event })),
      )
      .filter(({ roll }) => !this.rolled.has(roll));
    const kindOf = ({ event }: (typeof rolls)[number]) =>
      event.type === 'ShotsFired'
        ? `${event.weapon} ${event.target}`
        : event.type === 'HitResolved' && `${event.cause} ${event.figure}`;
    const [first] = rolls;
    if (!first) throw new Error(`"${title}" asks for dice that the mapped battle never rolled.`);
    const faces: number[] = [];
    for (const each of rolls) {
      if (faces.length >= count || (each !== first && (!kindOf(first) || kindOf(each) !== kindOf(first))))
        continue;
      faces.push(...each.roll.faces);
      this.useUp(each.roll);
    }
    return [...faces, ...Array<number>(Math.max(0, count - faces.length)).fill(SPARE)];
  }

  private order(order: Order & { unit: string }): void {
    this.give(unitOf(this.game, order.unit).side, order);
  }

  private reveal(isDue: (unit: string) => boolean): boolean {
    const unit = this.game.units.find(
      ({ id, hidden }) => hidden && !unitOf(this.map, id).hidden && isDue(id),
    );
    if (unit) this.order({ type: 'RevealUnit', unit: unit.id });
    return unit !== undefined;
  }

  private wasSpotted = (unit: string): boolean =>
    this.script.some(
      ({ event }) => event.type === 'UnitRevealed' && event.unit === unit && event.reason === 'spotted',
    );

  /** On the map a standing order answers an offer unasked. */
  private answerOffer(unit: string, against: string, nervous: string[]): void {
    const { map } = this;
    const [next, declared] = this.rest.map(({ event }) => event);
    const isOwn = next && 'against' in next && next.unit === unit && next.against === against;
    if (!isOwn || next.type === 'FireHeld') return this.order({ type: 'HoldFire', unit });
    const firing = declared?.type === 'ActionDeclared' ? declared.actions.map(({ figure }) => figure) : [];
    const others = sentriesOf(map, unit).filter(({ id }) => firing.includes(id) && !nervous.includes(id));
    const isRagged = isRaggedOnly(map, unitOf(map, unit));
    const actions = fireAtNearest(map, battlefieldOf(map), others, membersOf(map, against), isRagged);
    this.order(
      actions.length > 0 ? { type: 'Interrupt', unit, actions } : { type: 'DeclineInterrupt', unit },
    );
  }

  private react(mover: string): void {
    const next = this.rest[0]?.event ?? this.end.agenda.at(-1);
    const isReaction =
      next?.type === 'FireHeld' || next?.type === 'InterruptBegan' || next?.type === 'InterruptTask';
    if (!isReaction || next.against !== mover)
      return this.give(unitOf(this.game, mover).side, { type: 'ConfirmAction' });
    const told = this.rest.length;
    this.give(opponentOf(unitOf(this.game, mover).side), { type: 'CallInterrupt', unit: next.unit });
    if (next.type !== 'FireHeld') return;
    // Choosing to wait brings the check, and waiting on after it leaves the moment to fire for later.
    if (this.rest.length === told || next.nervous.length === 0)
      this.order({ type: 'HoldFire', unit: next.unit });
  }

  /** Does one thing that the map did unasked. It returns false once both tables await the same decision. */
  private catchUp(): boolean {
    const due = rules.prompts(this.game).find(({ required }) => required);
    if (!due || due.type === 'DeployPrompt') return false;
    if (this.reveal(this.wasSpotted)) return true;
    const wanted = this.rest.length === 0 && rules.prompts(this.end).find(({ required }) => required);
    const isLevel = wanted && wanted.type === due.type && wanted.seat === due.seat;
    if (isLevel) return this.reveal(() => true);
    if (due.type === 'ConfirmActionPrompt') this.react(due.unit);
    else if (due.type === 'InterruptPrompt') this.answerOffer(due.unit, due.against, due.nervous);
    else if (due.type === 'StrategicMovementPrompt')
      this.give(due.seat as Side, { type: 'EndStrategicMovement' });
    else
      throw new Error(
        `The real table must ${due.text}; the map has ${JSON.stringify(this.rest[0]?.event ?? wanted)}.`,
      );
    return true;
  }

  follow(entry: Local['entries'][number], measurements: Measurement[]): void {
    const { seat, order, events } = entry;
    this.script = (events.filter(({ type }) => EVENT_TYPES.includes(type)) as Event[]).map((event) => {
      const before = this.end;
      this.end = rules.evolve(before, event);
      const isUnrolled =
        event.type === 'ShotsFired' &&
        isHopeless(before, byId(before.tables.weapons, event.weapon), event.roll.target!);
      if (isUnrolled) this.useUp(event.roll);
      return { event, before };
    });
    this.start = this.local.entries.length;
    this.tape = new TapeMeasure(this.end, measurements);
    if (order.type !== 'SetStandingOrder') this.give(seat as Side, withoutPlaces(order as Order));
    while (this.catchUp());
    const [real, mapped] = [storyOf(this.local.entries.slice(this.start)), storyOf([entry])];
    deepStrictEqual(real, mapped);
  }
}

/** Bots play a battle on a map. Then it is played again on a real table, from its measurements and dice. */
export function reenact(setup: Setup<Scenario, Pack>, bots: BySide<Bot<PhoenixCommand>>, seed: number) {
  const taken: Measurement[][] = [];
  let measurements: Measurement[] = [];
  const watched: typeof rules = {
    ...rules,
    battlefield: () => (state) =>
      new Proxy(battlefieldOf(state), {
        get: (field: any, method: any) =>
          method === 'procedures'
            ? field.procedures
            : (...given: any) => {
                const found = field[method](...given);
                measurements.push({ method, given, found });
                return found;
              },
      }),
  };
  const mapped = simulate(watched, setup, bots, seed, () => {
    taken.push(measurements);
    measurements = [];
  });

  const players = new Players(Object.assign(mapped, { ruleset: rules }));
  const orders = mapped.entries.filter(({ order }) => rules.schemas.order.safeParse(order).success);
  for (const [index, entry] of orders.entries()) players.follow(entry, taken[index]!);
  return { mapped, real: players.finish() };
}
