import type { RollRequest, Side } from '@sandtable/battle';
import { battlefieldFor } from './battlefield/battlefield-for';
import { decide } from './rules/decide';
import { withDefaults } from './schemas/order-defaults';
import type { OrderInput } from './schemas/orders';
import type { State } from './schemas/state';

class Reached extends Error {
  constructor(readonly request?: RollRequest) {
    super('The order has come to a die or a question.');
  }
}

function stop(request?: RollRequest): never {
  throw new Reached(request);
}

/** The dice that an order would ask of its own side before anything else, so that they can be sent with it. */
export function firstRollOf(view: State, side: Side, order: OrderInput): RollRequest | undefined {
  const world = { dice: { roll: stop }, battlefield: battlefieldFor(view, () => stop()) };
  try {
    decide(view, side, withDefaults(order), world);
    return undefined;
  } catch (error) {
    if (!(error instanceof Reached)) throw error;
    const { request } = error;
    return request?.side === side && request.count > 0 && !request.secret ? request : undefined;
  }
}
