import { diceFrom, listed, type Dice, type RollRequest } from '@sandtable/battle';
import { hitRequest, markOf, roundModifiers, type Volley } from './fire';
import { locationRequest } from './injuries';
import { isHopeless } from './odds-of-hitting';
import type { Play } from './play';

export interface SalvoDice {
  toHit: Dice;
  location: Dice;
}

/** Rolls all its dice when the first is wanted, and deals them out in order. Any that are left count for nothing. */
function handful(dice: Dice, request: RollRequest): Dice {
  let faces: number[] | undefined;
  return diceFrom(({ count }) => (faces ??= [...dice.roll(request).faces]).splice(0, count));
}

/** Bullets from one kind of weapon, at the same figure, odds and cover: it cannot matter whose die is whose. */
function areAlike(play: Play, a: Volley, b: Volley): boolean {
  const termsOf = (volley: Volley): string | null => {
    const { weapon, target, measured } = volley;
    if (!measured || weapon.blast || weapon.smoke) return null;
    const { needs } = hitRequest(play.state, volley, measured.shot);
    return JSON.stringify([weapon.id, target?.id, needs, measured.path.protection]);
  };
  return termsOf(a) !== null && termsOf(a) === termsOf(b);
}

/** The volleys in their order, with neighbours that the players could roll together in one list. */
export function salvosOf(play: Play, volleys: Volley[]): Volley[][] {
  const salvos: Volley[][] = [];
  for (const volley of volleys) {
    const last = salvos.at(-1);
    if (play.field.procedures.salvos && last?.[0] && areAlike(play, last[0], volley)) last.push(volley);
    else salvos.push([volley]);
  }
  return salvos;
}

/** A salvo takes one handful to hit, and one for where all its hits strike; or none, if it cannot hit. */
export function diceForSalvo(play: Play, salvo: Volley[]): SalvoDice {
  const { dice, state } = play;
  const [first] = salvo;
  if (!play.field.procedures.salvos || !first?.measured || first.weapon.blast || first.weapon.smoke)
    return { toHit: dice, location: dice };
  const { firer, target, weapon } = first;
  if (target && play.figure(target.id).fate) return { toHit: dice, location: dice };

  const request = hitRequest(state, first, first.measured.shot);
  if (isHopeless(state, weapon, request.needs?.target ?? 0))
    return { toHit: diceFrom(() => []), location: dice };

  const firers = listed(salvo.map((volley) => volley.firer.name));
  const roll = dice.roll({
    ...request,
    ...(salvo.length > 1 && { purpose: `${firers} fire at ${markOf(first)}` }),
    count: salvo.reduce((sum, { count }) => sum + count, 0),
  });
  const faces = [...roll.faces];
  const hits = roll.successes * weapon.hits;
  return {
    toHit: diceFrom(({ count }) => faces.splice(0, count)),
    location: target
      ? handful(dice, { ...locationRequest(firer, target, roundModifiers(weapon, 0)), count: hits })
      : dice,
  };
}
