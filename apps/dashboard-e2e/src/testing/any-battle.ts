import type { Page } from '@playwright/test';
import { firstScenario, startBattle, type BattlePlan } from './battles';

/** A shipped battle at its deployment, for tests of what is the same in every game. */
export async function anyBattle(plan: BattlePlan): Promise<string> {
  const page = [plan.blue, plan.red, plan.umpire].find((sitter) => typeof sitter === 'object') as Page;
  return startBattle({ scenario: await firstScenario(page, 'armour-battles'), ...plan });
}

export const DEPLOY = { armourDeploy: {} };
