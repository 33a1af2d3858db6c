import { chanceToPass, diceIn, distinct, groupBy, sumOf, type Side } from '@sandtable/battle';
import type { DatedFact } from '../chronicle';
import { rounded } from '../numbers';
import type { Cast } from '../timeline/cast';
import type { Attack, Loss } from './statistics-shapes';

/** Harm that one attack did to one model. A blast makes several, and may strike others than its target. */
export interface Blow {
  attack: Attack;
  piece: string;
  /** Its team at the time. */
  unit: string;
  harm: number;
  effect: string;
  fatal: boolean;
}

export interface Fighting {
  attacks: Attack[];
  blows: Blow[];
  losses: Loss[];
}

function attackOf({ type, roll, actingUnit, ...fact }: DatedFact<'Attacked'>): Attack {
  const shots = diceIn(roll);
  const expectedHits = rounded(shots * chanceToPass(roll.die, roll));
  return { ...fact, shots, hits: roll.successes, expectedHits, harm: 0, kills: 0, effect: '' };
}

function culpritOf({ side, by, manner }: Attack, loser: Side, cast: Cast): string {
  if (side === loser) return `friendly fire from ${cast.name(by)}`;
  if (manner === 'melee') return `${cast.name(by)} in melee`;
  return manner === 'reaction' ? `reaction fire from ${cast.name(by)}` : cast.name(by);
}

function lossOf({ type, violent, ...fact }: DatedFact<'Lost'>, attack: Attack | undefined, cast: Cast): Loss {
  const culprit = attack ? ` by ${culpritOf(attack, fact.side, cast)}` : '';
  const sentence = `${cast.name(fact.piece)} was ${fact.cause}${culprit}.`;
  return {
    ...fact,
    by: attack?.by ?? null,
    byUnit: attack?.byUnit ?? null,
    manner: attack?.manner ?? null,
    sentence,
  };
}

/** Puts each harm down to its author's latest attack, and each violent loss down to the latest harm. */
export function fightingIn(facts: readonly DatedFact[], cast: Cast): Fighting {
  const fighting: Fighting = { attacks: [], blows: [], losses: [] };
  const latestAttack = new Map<string, Attack>();
  const latestBlow = new Map<string, Blow>();

  for (const fact of facts) {
    if (fact.type === 'Attacked') {
      const attack = attackOf(fact);
      latestAttack.set(attack.by, attack);
      fighting.attacks.push(attack);
    } else if (fact.type === 'Harmed') {
      // A fork may begin between a shot and its effect.
      const attack = latestAttack.get(fact.by);
      if (!attack) continue;
      const { piece, unit, harm, effect } = fact;
      const blow = { attack, piece, unit, harm, effect, fatal: false };
      latestBlow.set(blow.piece, blow);
      fighting.blows.push(blow);
    } else if (fact.type === 'Lost') {
      const blow = fact.violent ? latestBlow.get(fact.piece) : undefined;
      if (blow) Object.assign(blow, { fatal: true, effect: fact.cause });
      fighting.losses.push(lossOf(fact, blow?.attack, cast));
    }
  }

  for (const [attack, blows] of groupBy(fighting.blows, ({ attack }) => attack)) {
    const effect = distinct(blows.map((blow) => blow.effect)).join('; ');
    Object.assign(attack, {
      ...damageOf(blows.filter(({ piece }) => cast.side(piece) !== attack.side)),
      effect,
    });
  }
  return fighting;
}

export function damageOf(blows: readonly Blow[]): Pick<Attack, 'harm' | 'kills'> {
  return {
    harm: rounded(sumOf(blows, ({ harm }) => harm)),
    kills: blows.filter(({ fatal }) => fatal).length,
  };
}
