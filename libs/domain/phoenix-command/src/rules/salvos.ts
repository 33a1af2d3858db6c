import { diceFrom, facesOf, listed, type Countable, type Dice, type RollRequest } from '@sandtable/battle';
import { hitRequest, markOf, roundModifiers, woundsOf, type Volley } from './fire';
import { locationRequest } from './injuries';
import type { Wound } from './injury-tables';
import { isHopeless } from './odds-of-hitting';
import type { Play } from './play';

export interface SalvoDice {
  toHit: Dice;
  location: Dice;
  /** The whole salvo as one volley, if its hits were only counted: nobody then knows whose they were. */
  together?: Volley;
}

/** Rolls all its dice when the first is wanted, and deals them out in order. Any that are left count for nothing. */
function handful(dice: Dice, request: RollRequest): Dice {
  let faces: number[] | undefined;
  const dealt = diceFrom(({ count }) => faces?.splice(0, count) ?? []);
  return {
    roll(share) {
      if (faces) return dealt.roll(share);
      const all = dice.roll(request);
      faces = [...all.faces];
      return all.counted ? all : dealt.roll(share);
    },
  };
}

const WOUNDS = [
  ['criticalWound', { name: 'critical wounds', settles: true }],
  ['lightWound', { name: 'light wounds' }],
  ['graze', { name: 'grazes' }],
] as const;

/** Which faces give each wound, the worst first. */
function woundCounts(woundOn: (face: number) => Wound): Countable[] {
  return WOUNDS.flatMap(([injury, countable]) => {
    const faces = facesOf('d10').filter((face) => woundOn(face).injury === injury);
    return faces.length > 0 ? [{ ...countable, faces }] : [];
  });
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
  const count = salvo.reduce((sum, volley) => sum + volley.count, 0);
  const roll = dice.roll({
    ...request,
    ...(salvo.length > 1 && { purpose: `${firers} fire at ${markOf(first)}` }),
    count,
  });
  const faces = [...roll.faces];
  const woundAt = target && woundsOf(state, weapon, target, first.measured.path.protection);
  const location = woundAt
    ? handful(dice, {
        ...locationRequest(firer, target, roundModifiers(weapon, 0)),
        count: roll.successes * weapon.hits,
        counts: () => woundCounts((face) => woundAt(face + weapon.sdm)),
      })
    : dice;
  if (!roll.counted) return { toHit: diceFrom((share) => faces.splice(0, share.count)), location };
  const joinedBy = salvo.slice(1).map((volley) => volley.firer.id);
  const together = { ...first, count, ...(joinedBy.length > 0 && { joinedBy }) };
  return { toHit: { roll: () => roll }, location, together };
}
