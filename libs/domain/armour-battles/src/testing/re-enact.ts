import {
  setupOf,
  type LocalBattle,
  type Question,
  type Reply,
  type Side,
  type Typed,
} from '@sandtable/battle';
import { asStored, Reenactment } from '@sandtable/battle/testing';
import { mappedBattlefield } from '../battlefield/mapped';
import { batteryOf, unitOf } from '../rules/forces';
import { armourBattles, type ArmourBattles } from '../ruleset';
import { eventSchema, type Event } from '../schemas/events';
import { orderSchema, type Order, type OrderInput } from '../schemas/orders';
import type { State } from '../schemas/state';
import type { Aim } from '../schemas/terms';

/** An event of the mapped battle, the table just after it, and how many handfuls had been rolled by then. */
interface Moment {
  event: Event;
  state: State;
  handfuls: number;
}

const GAME_EVENTS = new Set<string>(eventSchema.options.map(({ shape }) => shape.type.value));
const NO_NAMES = { side: String, of: String };

function momentsByEntry({ entries }: LocalBattle<ArmourBattles>): Moment[][] {
  let state = armourBattles.initial(setupOf(entries[0]!) as never);
  let handfuls = 0;
  return entries.map(({ events }) =>
    (events.filter(({ type }) => GAME_EVENTS.has(type)) as Typed[] as Event[]).map((event) => {
      state = armourBattles.evolve(state, event);
      handfuls += armourBattles.narrate(event, NO_NAMES).rolls.length;
      return { event, state, handfuls };
    }),
  );
}

/** What players would find with a tape between two handfuls of dice, given what happened on the map in that time. */
function measure({ fields }: Question, now: Moment[], known: { aim?: Aim } = {}): Reply[] {
  const { state } = now.at(-1)!;
  const subject = fields[0]!.name.split(':')[1] ?? '';
  const rally = () => mappedBattlefield.rallySituation(state, unitOf(state, subject));
  const values: Record<string, (id: string) => boolean | string[]> = {
    band: () => [known.aim!.band],
    onFlank: () => known.aim!.onFlank,
    uphill: () => known.aim!.uphill,
    inCover: (id) => (id ? rally() : known.aim!).inCover,
    seesEnemy: () => rally().seesEnemy,
    toEnemy: () => [
      String(state.rallyTable.find(({ within }) => rally().toEnemy <= (within ?? 0))?.within ?? 'further'),
    ],
    under: (id) => {
      const fell = now.find(({ event }) => event.type === 'BarrageFell' && event.battery === id)!;
      return mappedBattlefield.underFire(fell.state, batteryOf(state, id));
    },
    spotted: (id) => !unitOf(state, id).hidden,
    holder: (id) => [state.objectives.find((each) => each.id === id)!.holder ?? 'nobody'],
  };
  return fields.map((field) => {
    const [kind = '', id = ''] = field.name.split(':');
    const value = values[kind]!(id);
    if (typeof value === 'boolean') return { field: field.name, yes: value };
    const offered = field.type === 'ChoiceField' ? field.options.map((option) => option.value) : [];
    return { field: field.name, choices: value.filter((each) => offered.includes(each)) };
  });
}

/** The order as a player at a real table gives it. Undefined where he has no such order, or gives it on an event's cue. */
function withoutTheMap(order: Order, events: Event[]): OrderInput | undefined {
  switch (order.type) {
    case 'Deploy': {
      const { placements, hidden } = events.find((event) => event.type === 'Deployed')!;
      return { ...order, units: placements.map(({ unit }) => ({ unit, hidden: hidden.includes(unit) })) };
    }
    case 'Move':
      return { type: 'Move', unit: order.unit, pivot: order.path.length === 0 };
    case 'CommitReserves':
    case 'CallMission':
      return { ...order, at: undefined };
    case 'AdjustMission':
      return { ...order, to: undefined };
    case 'OpportunityFire':
    case 'HoldFire':
    case 'Withdraw':
    case 'SetStandingOrder':
    case 'EndActivation':
    case 'EndPulse':
      return undefined;
    default:
      return order;
  }
}

/** The map closes these by itself when it can see that nothing more is possible. On a real table a player says so. */
const CLOSING_ORDERS = {
  ExposureEnded: 'Confirm',
  ActivationEnded: 'EndActivation',
  PulseEnded: 'EndPulse',
} as const;

/** Plays a mapped battle again on a real table, using only what players there can say and answer. */
export function reenact(mapped: LocalBattle<ArmourBattles>): LocalBattle<ArmourBattles> {
  const byEntry = momentsByEntry(mapped);
  const moments = byEntry.flat();
  const tableNow = (): Moment[] => moments.filter(({ handfuls }) => handfuls === table.handfulsTyped);
  const table: Reenactment<ArmourBattles> = new Reenactment(mapped, (question) =>
    measure(question, tableNow()),
  );
  const real = (): State => table.local.battle.position.game;

  function give(side: Side, order: OrderInput, known?: Parameters<typeof measure>[2]): void {
    table.give(side, asStored(orderSchema.parse(order)), (question) => measure(question, tableNow(), known));
  }
  function reveal(id: string): void {
    const { side, hidden } = unitOf(real(), id);
    if (hidden) give(side, { type: 'DeclareSpotted', unit: id });
  }

  const sprung: string[] = [];
  const closings = { ExposureEnded: 0, ActivationEnded: 0, PulseEnded: 0, AttackResolved: 0 };
  const logged = (type: Event['type']): number =>
    table.local.entries.flatMap(({ events }) => events.filter((event) => event.type === type)).length;
  function follow({ event, state }: Moment): void {
    if (event.type === 'UnitRevealed' && event.cause === 'spotted') reveal(event.unit);
    // An ambusher stays hidden until its shot is called. One that lets the chance pass has still shown itself.
    if (event.type === 'UnitRevealed' && event.cause === 'sprung') sprung.push(event.unit);
    if (event.type === 'ExposureEnded') sprung.splice(0).forEach(reveal);
    if (event.type === 'AttackDeclared' && event.attack.kind === 'opportunity') {
      const { side, firer, aim, wildDie, staffOrder, scoot } = event.attack;
      give(side, { type: 'OpportunityFire', unit: firer, wildDie, staffOrder, scoot }, { aim: aim! });
    }
    // The map does not stop to offer a Break-Off that it would refuse.
    if (event.type === 'AttackResolved' && logged(event.type) < ++closings.AttackResolved)
      give(unitOf(state, event.target).side, { type: 'Defend' });
    if (event.type === 'ExposureEnded' || event.type === 'ActivationEnded' || event.type === 'PulseEnded') {
      if (logged(event.type) < ++closings[event.type])
        give(state.pulse!.side, {
          type: CLOSING_ORDERS[event.type],
          ...('passed' in event && { pass: true }),
        });
    }
  }

  mapped.entries.forEach(({ seat, order }, index) => {
    const parsed = orderSchema.safeParse(order);
    if (!parsed.success) return;
    const events = byEntry[index]!.map(({ event }) => event);
    const spoken = withoutTheMap(parsed.data, events);
    const aim = events.find((event) => event.type === 'AttackDeclared')?.attack.aim ?? undefined;
    if (spoken) give(seat as Side, spoken, { aim });
    byEntry[index]!.forEach(follow);
  });
  return table.finish();
}
