import { mappedBattlefield } from '../../battlefield/mapped';
import { oddsOfThrows, toDisperse } from '../../odds/attack-odds';
import { cannotScoot } from '../../rules/activation';
import { isScooting } from '../../rules/attacks';
import { unitOf } from '../../rules/forces';
import { NO_BONUS, reactionPool, type Bonus } from '../../rules/pools';
import type { Order } from '../../schemas/orders';
import type { PromptOf } from '../../schemas/prompts';
import { bestOf, ranked } from './choosing';
import { bonusFor } from './resources';
import { leastShotWorthTaking, shouldScoot } from './shooting';
import { shotWorth, worthOf } from './shot-worth';
import { tankOf, type Situation } from './situation';

/** The ground lost and the rest of the turn that a Break-Off costs. */
const PRICE_OF_BREAKING_OFF = 0.1;

export function takeOpportunity(situation: Situation, prompt: PromptOf<'OpportunityPrompt'>): Order {
  const { view } = situation;
  const target = unitOf(view, prompt.target);
  const shots = ranked(
    prompt.chances.flatMap(({ unit: id, at, aim }) => {
      const tank = tankOf(view, unitOf(view, id));
      return aim ? [{ tank, at, aim, worth: shotWorth(situation.doctrine, tank.unit, target, aim) }] : [];
    }),
  );
  const worthTaking = shots
    .filter(({ tank }, index) => shots.findIndex((shot) => shot.tank.unit.id === tank.unit.id) === index)
    .filter(
      ({ tank, worth }) =>
        tank.unit.ambushing || worth > leastShotWorthTaking(situation, tank, situation.doctrine.overwatch),
    );
  // The earliest goes first, since the target drives on past every chance before the one that is taken.
  const shot = bestOf(worthTaking, ({ at }) => -at);
  if (!shot) return { type: 'HoldFire' };
  const { tank, at, aim } = shot;
  const bonus = bonusFor(situation, prompt, (extra) =>
    shotWorth(situation.doctrine, tank.unit, target, aim, 0, extra),
  );
  const scoot = !cannotScoot(view, mappedBattlefield, tank.unit) && shouldScoot(situation, tank);
  return { type: 'OpportunityFire', unit: tank.unit.id, at, ...bonus, scoot };
}

/** The hits are already on the table, so what each extra die would save is known exactly. */
export function defend(situation: Situation, prompt: PromptOf<'DefencePrompt'>): Order {
  const { view } = situation;
  const unit = unitOf(view, prompt.unit);
  const hits = [{ successes: prompt.hits, sixes: prompt.sixes, chance: 1 }];
  const harm = (bonus: Bonus, breakOff: boolean): number => {
    const defence = { breakOff, scooting: isScooting(view, unit.id), ...bonus };
    const reaction = reactionPool(unit, view.attacks.at(-1)?.aim ?? null, defence);
    return worthOf(situation.doctrine, oddsOfThrows(hits, reaction, toDisperse(unit)), unit);
  };
  const breakOff = prompt.breakOff && harm(NO_BONUS, false) - harm(NO_BONUS, true) > PRICE_OF_BREAKING_OFF;
  return { type: 'Defend', ...bonusFor(situation, prompt, (bonus) => -harm(bonus, breakOff)), breakOff };
}
