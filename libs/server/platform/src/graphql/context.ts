import type { Allowance } from '../fairness/allowance';
import type { Requester } from '../fairness/requester';
import type { GameTypes } from '../schema/game-types';

export interface OperationContext {
  caller: Requester;
  types: GameTypes;
  allowance: Allowance;
  /** Missing over a WebSocket. */
  setCookie?: (header: string) => void;
}
