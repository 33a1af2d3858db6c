import {
  isRefusal,
  opponentOf,
  problemInWords,
  standardSetup,
  type Refusal,
  type Side,
} from '@sandtable/battle';
import { scriptedDice } from '@sandtable/battle/testing';
import { inches, pieceOf, type Point } from '@sandtable/battlefield';
import { brokenInvariants, phoenixCommand as rules } from '..';
import type { Action, Correction, Event, EventOf, Morale, Order, Prompt, ScenarioFile, State } from '..';
import { battlefieldOf } from '../battlefield/battlefield-for';
import { figureOf, membersOf, unitOf } from '../state/state';

type Force = ScenarioFile['sides']['blue'];
type UnitFile = Force['units'][number];
type Terrain = NonNullable<ScenarioFile['map']>['terrain'][number];

export const at = (x: number, y: number): Point => ({ x: inches(x), y: inches(y) });
export const corners = (west: number, north: number, east: number, south: number): [number, number][] => [
  [west, north],
  [east, north],
  [east, south],
  [west, south],
];
export const box = (kind: Terrain['kind'], ...edges: Parameters<typeof corners>): Terrain => ({
  kind,
  points: corners(...edges),
});
/** A line from west to east. */
export const across = (kind: Terrain['kind'], y: number, west = 0, east = 60): Terrain => ({
  kind,
  points: [
    [west, y],
    [east, y],
  ],
});

/** Line troops an inch apart, eastwards from their leader. They interrupt only if told to. */
export function team(
  id: string,
  x: number,
  y: number,
  more: Partial<UnitFile> & { size?: number; cp?: number; rating?: number } = {},
): UnitFile {
  const { size = 3, cp = 0, rating = 4, ...rest } = more;
  const figures = Array.from({ length: size }, (_, index) => ({
    name: `${id}-${index + 1}`,
    at: { x: x + index, y },
  }));
  return {
    id,
    name: id,
    grade: 'line',
    weapons: ['m16'],
    commandRating: rating,
    commandPoints: cp,
    figures,
    standingOrder: { when: 'never' },
    ...rest,
  };
}
export const watchful = { standingOrder: { when: 'ask' } } as const;

export interface Sketch extends Partial<Omit<ScenarioFile, 'sides' | 'map'>> {
  blue: UnitFile[];
  red?: UnitFile[];
  terrain?: Terrain[];
  forces?: Partial<Record<Side, Partial<Force>>>;
}

/** A table five feet square. Blue's edge is the south. */
export function setupFor({
  blue,
  red = [team('foe', 50, 2, { size: 1 })],
  terrain = [],
  forces,
  ...rest
}: Sketch) {
  const scenario = rules.schemas.scenario.parse({
    ruleset: 'phoenix-command',
    id: 'test',
    name: 'Test',
    turns: 20,
    strategicMove: 0,
    map: { width: 60, depth: 60, terrain },
    sides: {
      blue: { name: 'Blue', edge: 'south', units: blue, ...forces?.blue },
      red: { name: 'Red', edge: 'north', units: red, ...forces?.red },
    },
    ...rest,
  });
  const setup = standardSetup(rules, scenario);
  expect(rules.checkSetup(setup).map(problemInWords)).toEqual([]);
  return setup;
}

/** A battle with scripted dice. Each order must use exactly the faces that it is given. */
export class Skirmish {
  constructor(
    readonly state: State,
    readonly events: Event[] = [],
  ) {}

  private after(events: Event[]): Skirmish {
    const state = events.reduce(rules.evolve, this.state);
    expect(brokenInvariants(state)).toEqual([]);
    for (const event of events) rules.schemas.event.parse(event);
    return new Skirmish(state, events);
  }

  private decide(order: Order, dice: ReturnType<typeof scriptedDice>, side = this.sideFor(order)) {
    return rules.decide(this.state, side, rules.schemas.order.parse(order), {
      dice,
      battlefield: battlefieldOf,
    });
  }

  private sideFor(order: Order): Side {
    return (
      this.state.units.find(({ id }) => 'unit' in order && id === order.unit)?.side ??
      (this.prompt.seat as Side)
    );
  }

  order(order: Order, faces: number[] = [], side?: Side): Skirmish {
    const dice = scriptedDice(faces);
    const events = this.decide(order, dice, side);
    if (isRefusal(events)) throw new Error(`${order.type} was refused: ${events.message}`);
    expect(dice.left).toEqual([]);
    return this.after(events);
  }

  give(type: Extract<Order, { unit: string }>['type'], unit: string, faces: number[] = []): Skirmish {
    return this.order({ type, unit } as Order, faces);
  }

  act(unit: string, actions: Action[], faces: number[] = []): Skirmish {
    return this.order({ type: 'Act', unit, actions }, faces);
  }

  refusal(order: Order, side?: Side): Refusal {
    const refusal = this.decide(order, scriptedDice([]), side);
    if (!isRefusal(refusal)) throw new Error(`${order.type} was accepted.`);
    return refusal;
  }

  correct(change: Correction): Skirmish {
    const events = rules.correct(this.state, change);
    if (isRefusal(events)) throw new Error(events.message);
    return this.after(events);
  }

  withMorale(morale: Morale, ...figures: string[]): Skirmish {
    return figures.reduce<Skirmish>(
      (game, figure) => game.correct({ type: 'CorrectMorale', figure, morale }),
      this,
    );
  }

  /** Everybody passes until this unit may be activated. */
  until(unit: string): Skirmish {
    return this.choices.includes(unit) ? this : this.give('Pass', this.choices[0]!).until(unit);
  }

  nextTurn(turn = this.state.turn): Skirmish {
    if (this.state.turn > turn || this.state.phase === 'over') return this;
    return this.give(this.state.activation ? 'EndActivation' : 'Pass', this.choices[0]!).nextTurn(turn);
  }

  get prompt(): Prompt {
    return rules.prompts(this.state).find(({ required }) => required)!;
  }

  get choices(): string[] {
    return this.prompt.type === 'ActivationPrompt' ? this.prompt.choices.map(({ unit }) => unit) : [];
  }

  unit = (id: string) => unitOf(this.state, id);
  figure = (id: string) => figureOf(this.state, id);
  morale = (unit: string) => membersOf(this.state, unit).map(({ morale }) => morale);
  all = <Type extends Event['type']>(type: Type) =>
    this.events.filter((event): event is EventOf<Type> => event.type === type);

  place(figure: string): [number, number] {
    const { x, y } = pieceOf(this.state.table!, figure)!.pose;
    return [x / 100, y / 100];
  }

  /** Every figure of a unit goes straight north, or south for a negative distance. */
  north(unit: string, distance: number, kind: Action['kind'] = 'move'): Action[] {
    return membersOf(this.state, unit).map(({ id }) => {
      const [x, y] = this.place(id);
      return { figure: id, kind, path: [at(x, y - distance)] };
    });
  }
}

export function undeployed(sketch: Sketch): Skirmish {
  return new Skirmish(rules.initial(setupFor(sketch)));
}

/** Both sides deployed as drawn. Blue wins any roll-off. */
export function skirmish(sketch: Sketch): Skirmish {
  const game = undeployed(sketch).order({ type: 'Deploy' }, [], 'blue');
  const strength = (side: Side) => game.state.figures.filter((figure) => figure.side === side).length;
  const isTied = !sketch.strategicMove && strength('blue') === strength(opponentOf('blue'));
  return game.order({ type: 'Deploy' }, isTied ? [9, 0] : [], 'red');
}

export function fire(figure: string, target: string, shots = 1, more: Partial<Action> = {}): Action {
  return { figure, kind: 'disciplinedFire', targets: Array(shots).fill(target), ...more };
}

export const misses = (count: number): number[] => Array(count).fill(9);
