import type { Setup, Side } from '@sandtable/battle';
import { USUAL_LEVEL, type Level } from '../bot-level';
import type { BattleInput } from './create-battle';
import { suitsCorrespondence } from './over-days';
import type { Playable } from './scenarios';

export const CLOCKS = [
  null,
  { seconds: 600, increment: 10 },
  { seconds: 1800, increment: 15 },
  { seconds: 3600, increment: 30 },
  { seconds: 259_200, increment: 43_200 },
];

/** The choices that do not depend on the scenario. */
export interface Plan extends Pick<Setup, 'table' | 'dice'> {
  side: Side;
  opponent: 'bot' | 'link' | 'shared';
  level: Level;
  /** Its place in `CLOCKS`. */
  clock: number;
  correspondence: boolean;
  umpire: 'none' | 'invited' | 'me';
}

/** The choices that do. */
export interface Variations {
  options: Record<string, string>;
  pack?: { name: string; text: string };
}

const USUAL_PLAN: Plan = {
  table: 'mapped',
  dice: 'server',
  side: 'blue',
  opponent: 'bot',
  level: USUAL_LEVEL,
  clock: 0,
  correspondence: false,
  umpire: 'none',
};

/** `?table=real` starts from what a club night usually wants. */
export function linkedPlan(): Plan {
  const isReal = new URLSearchParams(location.search).get('table') === 'real';
  return isReal ? { ...USUAL_PLAN, table: 'real', dice: 'typed', opponent: 'shared' } : USUAL_PLAN;
}

/** Only people who are apart have a reason to. */
export function canPlayOverDays(plan: Plan): boolean {
  return suitsCorrespondence(plan) && (plan.opponent === 'link' || plan.umpire === 'me');
}

/** A bot cannot see a real table, so choosing one sends it away. */
export function replanned(plan: Plan, changes: Partial<Plan>): Plan {
  const wanted = { ...plan, ...changes };
  const next = { ...wanted, correspondence: wanted.correspondence && canPlayOverDays(wanted) };
  return next.table === 'real' && next.opponent === 'bot' ? { ...next, opponent: 'shared' } : next;
}

function seatsOf({ side, opponent, level, umpire }: Plan): Pick<BattleInput, 'blue' | 'red' | 'umpire'> {
  const [me, invited] = [{ holder: 'me' }, { holder: 'invitation' }] as const;
  if (umpire === 'me') return { blue: invited, red: invited, umpire: me };
  const other = { bot: { holder: 'bot', bot: level } as const, link: invited, shared: me }[opponent];
  return {
    ...(side === 'blue' ? { blue: me, red: other } : { blue: other, red: me }),
    umpire: umpire === 'invited' ? invited : undefined,
  };
}

export function battleInput({ id, saved }: Playable, plan: Plan, { options, pack }: Variations): BattleInput {
  return {
    ...(saved ? { savedScenario: id } : { scenario: id }),
    ...seatsOf(plan),
    table: plan.table,
    dice: plan.dice,
    clock: CLOCKS[plan.clock] ?? undefined,
    correspondence: plan.correspondence,
    options: Object.entries(options).map(([name, value]) => ({ name, value })),
    pack: pack?.text,
  };
}
