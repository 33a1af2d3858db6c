import { BATTLE_CASES } from './battle-cases';
import type { Cases } from './case';
import { REQUEST_CASES } from './request-cases';

export const CASES: Cases = {
  ...REQUEST_CASES,
  ...BATTLE_CASES,
};
