import { BATTLE_CASES } from './battle-cases';
import type { Cases } from './case';
import { REQUEST_CASES } from './request-cases';
import { SUBSCRIPTION_CASES } from './subscription-cases';

export const CASES: Cases = {
  ...REQUEST_CASES,
  ...SUBSCRIPTION_CASES,
  ...BATTLE_CASES,
};
