import type { Order, OrderInput, OrderOf } from './orders';

export const MOST_WAYPOINTS = 40;

const NO_BONUS = { wildDie: false, staffOrder: false };
const GROUP = { units: [], staffOrders: 0, wildMove: false };

const DEFAULTS: { [Type in Order['type']]?: Partial<OrderOf<Type>> } = {
  Deploy: { units: [] },
  MaintainMissions: { batteries: [] },
  PlayChain: { sixes: 0 },
  Activate: { ...GROUP, moves: 1 },
  CommitReserves: GROUP,
  Disengage: { ...GROUP, moves: 1 },
  Rally: { staffOrders: 0, bonuses: [] },
  RemoveSuppression: { staffOrders: 0 },
  Move: { path: [], reversing: false },
  Fire: { ...NO_BONUS, scoot: false },
  OpportunityFire: { ...NO_BONUS, scoot: false },
  Defend: { ...NO_BONUS, breakOff: false },
};

function filledIn(defaults: object | undefined, given: object): object {
  return { ...defaults, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}

/** What `orderSchema` makes of a well-formed order. It is for previews, which a page runs without zod. */
export function withDefaults(input: OrderInput): Order {
  const order = filledIn(DEFAULTS[input.type], input) as Order;
  if (order.type !== 'Rally') return order;
  return { ...order, bonuses: order.bonuses.map((bonus) => filledIn(NO_BONUS, bonus) as typeof bonus) };
}
