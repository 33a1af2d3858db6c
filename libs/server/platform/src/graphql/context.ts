import type { Allowance } from '../fairness/allowance';
import type { Caller } from '../../../identity/src/guests/caller';
import type { GameTypes } from '../schema/game-types';

export interface GraphqlContext {
  caller: Caller;
  types: GameTypes;
  allowance: Allowance;
  /** Missing over a WebSocket. */
  setCookie?: (header: string) => void;
}
