import { Memo, binomial } from '@sandtable/battle';
import { firePool, NO_BONUS, pool, reactionPool, type Defence, type DicePool } from '../rules/pools';
import type { Unit } from '../schemas/forces';
import type { Aim } from '../schemas/terms';

/** `suppressed`, `forcedBack` and `disrupted` count only a target that survives. */
export interface AttackOdds {
  hit: number;
  disrupted: number;
  suppressed: number;
  forcedBack: number;
  dispersed: number;
  /** The mean of the Disruption Points taken, up to those that disperse the target. */
  meanDisruption: number;
}

export interface Throw {
  successes: number;
  sixes: number;
  chance: number;
}

/** The chance of exactly 0, 1, 2 ... successes. */
export function successesOf({ dice, target }: Pick<DicePool, 'dice' | 'target'>): number[] {
  return binomial(dice, (7 - target) / 6);
}

const knownThrows = new Memo<number, Throw[]>();
const BYTES_PER_THROW = 60;

/** Every way that a pool can fall. Of the dice that succeed, each is a 6 as often as any other passing face. */
function throwsOf({ dice, target }: Pick<DicePool, 'dice' | 'target'>): Throw[] {
  const key = dice * 8 + target;
  const known = knownThrows.get(key);
  if (known) return known;
  const passing = 7 - target;
  const throws = successesOf({ dice, target }).flatMap((chance, successes) =>
    binomial(successes, 1 / passing).map((share, sixes) => ({ successes, sixes, chance: chance * share })),
  );
  return knownThrows.set(key, throws, throws.length * BYTES_PER_THROW);
}

/** `toDisperse` is the Disruption that the target has yet to take before it is dispersed. */
export function oddsOfThrows(attacks: readonly Throw[], reaction: DicePool, toDisperse: number): AttackOdds {
  const odds = { hit: 0, disrupted: 0, suppressed: 0, forcedBack: 0, dispersed: 0, meanDisruption: 0 };
  const reactions = throwsOf(reaction);
  for (const attack of attacks.filter(({ successes }) => successes > 0)) {
    odds.hit += attack.chance;
    for (const defence of reactions) {
      const chance = attack.chance * defence.chance;
      const disruption = Math.max(0, attack.successes - defence.successes);
      odds.meanDisruption += chance * Math.min(disruption, toDisperse);
      if (disruption >= toDisperse) {
        odds.dispersed += chance;
        continue;
      }
      if (disruption > 0) odds.disrupted += chance;
      if (attack.sixes > defence.sixes) odds.suppressed += chance;
      if (attack.sixes > defence.sixes && disruption > 0) odds.forcedBack += chance;
    }
  }
  return odds;
}

// Pools are small whole numbers, so there are few different questions and bots ask them over and over.
const answered = new Memo<string, AttackOdds>();

export function attackOdds(attack: DicePool, reaction: DicePool, toDisperse: number): AttackOdds {
  const key = `${attack.dice},${attack.target},${reaction.dice},${reaction.target},${toDisperse}`;
  return answered.get(key) ?? answered.set(key, oddsOfThrows(throwsOf(attack), reaction, toDisperse));
}

export interface ShotNumbers {
  dice: number;
  tn: number;
  reaction: number;
  reactionTn?: number;
  disruption?: number;
  cohesion?: number;
}

/** The exact odds of a shot from its bare numbers. */
export function shotOdds({
  dice,
  tn,
  reaction,
  reactionTn = 4,
  disruption = 0,
  cohesion = 3,
}: ShotNumbers): AttackOdds {
  return attackOdds(
    pool({ dice, target: tn }),
    pool({ dice: reaction, target: reactionTn }),
    cohesion - disruption,
  );
}

export const PLAIN_DEFENCE = { ...NO_BONUS, breakOff: false, scooting: false };

export function toDisperse({ profile, disruption }: Unit): number {
  return profile.cohesion - disruption;
}

/** The chance of any Disruption, whether or not the target survives it. */
export function chanceOfDamage({ disrupted, dispersed }: AttackOdds): number {
  return disrupted + dispersed;
}

/** A Reaction Check against hits that are already rolled. */
export function oddsOfHits(
  target: Unit,
  aim: Aim | null,
  { hits, sixes }: { hits: number; sixes: number },
  defence: Defence,
): AttackOdds {
  return oddsOfThrows(
    [{ successes: hits, sixes, chance: 1 }],
    reactionPool(target, aim, defence),
    toDisperse(target),
  );
}

/** A shot from a standstill with no extra dice. */
export function plainShotOdds(firer: Unit, target: Unit, aim: Aim): AttackOdds {
  const attack = firePool(firer, aim, { moves: 0, ambush: firer.hidden || firer.ambushing, ...NO_BONUS });
  return attackOdds(attack, reactionPool(target, aim, PLAIN_DEFENCE), toDisperse(target));
}

/** The mean Disruption of such a shot, for ranking one against another. */
export function shotValue(firer: Unit, target: Unit, aim: Aim): number {
  return plainShotOdds(firer, target, aim).meanDisruption;
}
