import { isRefusal, standardSetup, type Refusal, type Side } from '@sandtable/battle';
import { scriptedDice } from '@sandtable/battle/testing';
import { inches, pieceOf, type MapFile } from '@sandtable/battlefield';
import { unitOf } from '../rules/forces';
import { armourBattles } from '../ruleset';
import type { Event, EventOf } from '../schemas/events';
import type { Army, Unit } from '../schemas/forces';
import { correctionSchema, orderSchema, type OrderInput } from '../schemas/orders';
import type { Prompt, PromptOf } from '../schemas/prompts';
import { scenarioSchema } from '../schemas/scenario';
import type { State } from '../schemas/state';
import { initialState } from '../state/initial-state';

/** A unit: its id, its type, where it stands in inches (or nowhere, for a reserve), and any markers. */
export type Tank = {
  id: string;
  type: string;
  at?: { x: number; y: number; facing?: number };
  markers: Partial<Unit>;
};

export function tank(
  id: string,
  type: string,
  place?: [number, number, number?],
  markers: Partial<Unit> = {},
): Tank {
  return { id, type, at: place && { x: place[0], y: place[1], facing: place[2] }, markers };
}

export const at = (x: number, y: number) => ({ x: inches(x), y: inches(y) });
export const times = (count: number, face: number): number[] => Array(count).fill(face);
export const box = (
  kind: MapFile['terrain'][number]['kind'],
  x: number,
  y: number,
  width: number,
  depth: number,
) => ({
  kind,
  points: [
    [x, y],
    [x + width, y],
    [x + width, y + depth],
    [x, y + depth],
  ] as [number, number][],
});
export const hedgeAt = (x: number) => ({
  kind: 'hedge' as const,
  points: [
    [x, 0],
    [x, 60],
  ] as [number, number][],
});

export interface Position {
  blue: Tank[];
  red: Tank[];
  terrain?: MapFile['terrain'];
  /** Blue's played chain. Null leaves the chain to be chosen. */
  chain?: number[] | null;
  armies?: Partial<Record<Side, Partial<Army>>>;
  batteries?: Partial<Record<Side, string[]>>;
  scenario?: object;
  turn?: number;
}

export function scenarioFor({ blue, red, terrain = [], batteries = {}, armies, scenario }: Position) {
  const force = (side: Side, tanks: Tank[]) => ({
    name: side === 'blue' ? 'Blue' : 'Red',
    edge: side === 'blue' ? 'west' : 'east',
    commandDice: armies?.[side]?.commandDice ?? 5,
    deployDepth: 30,
    mayHide: tanks.some(({ markers }) => markers.hidden),
    batteries: (batteries[side] ?? []).map((id) => ({ id, name: id, type: 'field-howitzers' })),
    units: tanks.map(({ id, type, at, markers }) => ({
      id,
      name: id.replace(/^./, (first) => first.toUpperCase()).replace('-', ' '),
      type,
      at,
      reserve: !at,
      hidden: markers.hidden,
    })),
  });
  return scenarioSchema.parse({
    ruleset: 'armour-battles',
    id: 'skirmish',
    name: 'Skirmish',
    turnLimit: 9,
    map: { width: 100, depth: 60, terrain },
    sides: { blue: force('blue', blue), red: force('red', red) },
    ...scenario,
  });
}

/** A game driven straight through `decide`. Each order must use exactly the dice that it is given. */
export class Skirmish {
  events: Event[] = [];

  constructor(public state: State) {}

  private decide(side: Side, order: OrderInput, dice: ReturnType<typeof scriptedDice>) {
    const battlefield = armourBattles.battlefield(this.state, ({ title }) => {
      throw new Error(`Unexpected question: ${title}`);
    });
    return armourBattles.decide(this.state, side, orderSchema.parse(order), { dice, battlefield });
  }

  private apply(events: Event[] | Refusal): this {
    if (isRefusal(events)) throw new Error(`Refused: ${events.message}`);
    this.events = events.map((event) => armourBattles.schemas.event.parse(event));
    this.state = events.reduce(armourBattles.evolve, this.state);
    return this;
  }

  order(side: Side, order: OrderInput, ...faces: (number | number[])[]): this {
    const dice = scriptedDice(faces.flat());
    this.apply(this.decide(side, order, dice));
    if (dice.left.length > 0) throw new Error(`${order.type} left ${dice.left.length} dice unrolled.`);
    return this;
  }

  correct(change: object): this {
    return this.apply(armourBattles.correct(this.state, correctionSchema.parse(change)));
  }

  /** With no dice to hand, so a refusal that came after a roll would throw. */
  refusal(side: Side, order: OrderInput): Refusal {
    const result = this.decide(side, order, scriptedDice([]));
    if (!isRefusal(result)) throw new Error(`${order.type} was accepted.`);
    return result;
  }

  /** Activates blue's units, with a move for each die given. */
  activate(units: string[], ...moveDice: number[]): this {
    return this.order(
      'blue',
      { type: 'Activate', leader: units[0]!, units: units.slice(1), moves: moveDice.length },
      moveDice,
    );
  }

  unit(id: string) {
    return unitOf(this.state, id);
  }

  army(side: Side) {
    return this.state.armies[side];
  }

  /** In inches: x, y and facing. */
  place(id: string) {
    const { x, y, facing } = pieceOf(this.state.ground!.table, id)!.pose;
    return [x / 100, y / 100, facing];
  }

  /** Of the last order. */
  all<Type extends Event['type']>(type: Type) {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  event<Type extends Event['type']>(type: Type) {
    return this.all(type)[0]!;
  }

  prompt<Type extends Prompt['type']>(type: Type) {
    return armourBattles
      .prompts(this.state)
      .find((prompt): prompt is PromptOf<Type> => prompt.type === type)!;
  }

  /** Such as "red: OpportunityPrompt". */
  get waitingOn() {
    return armourBattles
      .prompts(this.state)
      .filter(({ required }) => required)
      .map(({ seat, type }) => `${seat}: ${type}`)
      .join(', ');
  }
}

function withChanges(state: State, position: Position, usual: (side: Side) => Partial<Army>): State {
  const tanks = [...position.blue, ...position.red];
  const army = (side: Side) => ({ ...state.armies[side], ...usual(side), ...position.armies?.[side] });
  return {
    ...state,
    armies: { blue: army('blue'), red: army('red') },
    units: state.units.map((unit, index) => ({ ...unit, ...tanks[index]!.markers })),
  };
}

/** Before deployment. Blue has the west edge of a table 100 inches by 60. */
export function undeployed(position: Position): Skirmish {
  const state = initialState(standardSetup(armourBattles, scenarioFor(position)));
  return new Skirmish(
    withChanges(armourBattles.begin(state).reduce(armourBattles.evolve, state), position, () => ({})),
  );
}

/** In blue's pulse. Unless told otherwise blue has played four 4s, and each side has a 2 and a 3 left. */
export function skirmish(position: Position): Skirmish {
  const { chain = [4, 4, 4, 4], turn = 2 } = position;
  const usual = () => ({ deployed: true, hadLogistics: true, dice: [3, 2], morale: 10, startingMorale: 10 });
  const state = withChanges(undeployed(position).state, position, usual);
  const pulse = {
    number: 1,
    side: 'blue',
    step: chain ? 'orders' : 'chain',
    chain: chain ?? [],
    batteriesToFire: [],
  } as const;
  return new Skirmish({ ...state, turn, firstSide: 'blue', pulse: { ...pulse, batteriesToFire: [] } });
}

/** A red unit far from everything, with a fire marker so that it never reacts. */
export const bystander = tank('far', 'panzer-iv', [98, 58], { fired: true });
export const spent = { fired: true };
