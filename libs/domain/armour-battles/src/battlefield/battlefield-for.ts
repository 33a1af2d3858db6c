import type { Ask } from '@sandtable/battle';
import type { State } from '../schemas/state';
import type { Battlefield } from './battlefield';
import { declaredBattlefield } from './declared';
import { mappedBattlefield } from './mapped';

export function battlefieldFor(state: State, ask: Ask): Battlefield {
  return state.ground ? mappedBattlefield : declaredBattlefield(ask);
}

/** For prompts, which must be worked out without asking anybody. */
export function silentBattlefield(state: State): Battlefield {
  return battlefieldFor(state, ({ title }) => {
    throw new Error(`"${title}" cannot be asked outside an order.`);
  });
}
