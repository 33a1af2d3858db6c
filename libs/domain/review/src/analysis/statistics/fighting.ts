import type { Side } from '@sandtable/battle';
import type { DatedFact } from '../chronicle';
import { chanceOfSuccess } from '../luck/roll-odds';
import { distinct, grouped, rounded, sum } from '../numbers';
import type { Cast } from '../timeline/cast';
import type { Attack, Exchange, Loss, ServiceRecord } from './statistics-shapes';

/** Harm that one attack did to one model. A blast makes several, and may strike others than its target. */
export interface Blow {
  attack: Attack;
  piece: string;
  harm: number;
  effect: string;
  fatal: boolean;
}

export interface Fighting {
  attacks: Attack[];
  blows: Blow[];
  losses: Loss[];
}

function attackOf({
  seq,
  turn,
  side,
  by,
  target,
  from,
  to,
  manner,
  edges,
  roll,
}: DatedFact<'Attacked'>): Attack {
  const [shots, hits] = [roll.faces.length, roll.successes];
  const expectedHits = rounded(shots * chanceOfSuccess(roll));
  return {
    seq,
    turn,
    side,
    by,
    target,
    from,
    to,
    manner,
    edges,
    shots,
    hits,
    expectedHits,
    harm: 0,
    kills: 0,
    effect: '',
  };
}

function culpritOf({ side, by, manner }: Attack, loser: Side, cast: Cast): string {
  if (side === loser) return `friendly fire from ${cast.name(by)}`;
  if (manner === 'melee') return `${cast.name(by)} in melee`;
  return manner === 'reaction' ? `reaction fire from ${cast.name(by)}` : cast.name(by);
}

function lossOf(
  { seq, turn, side, piece, at, cause }: DatedFact<'Lost'>,
  attack: Attack | undefined,
  cast: Cast,
): Loss {
  const sentence = `${cast.name(piece)} was ${cause}${attack ? ` by ${culpritOf(attack, side, cast)}` : ''}.`;
  return {
    seq,
    turn,
    side,
    piece,
    at,
    cause,
    by: attack?.by ?? null,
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
      const blow = { attack, piece: fact.piece, harm: fact.harm, effect: fact.effect, fatal: false };
      latestBlow.set(blow.piece, blow);
      fighting.blows.push(blow);
    } else if (fact.type === 'Lost') {
      const blow = fact.violent ? latestBlow.get(fact.piece) : undefined;
      if (blow) Object.assign(blow, { fatal: true, effect: fact.cause });
      fighting.losses.push(lossOf(fact, blow?.attack, cast));
    }
  }

  for (const [attack, blows] of grouped(fighting.blows, ({ attack }) => attack)) {
    const effect = distinct(blows.map((blow) => blow.effect)).join('; ');
    Object.assign(attack, {
      ...damageOf(blows.filter(({ piece }) => cast.side(piece) !== attack.side)),
      effect,
    });
  }
  return fighting;
}

function damageOf(blows: readonly Blow[]): Pick<Attack, 'harm' | 'kills'> {
  return { harm: rounded(sum(blows, ({ harm }) => harm)), kills: blows.filter(({ fatal }) => fatal).length };
}

function tallyOf(
  attacks: readonly Attack[],
  blows: readonly Blow[],
): Omit<Exchange, 'side' | 'by' | 'target'> {
  return {
    attacks: attacks.length,
    shots: sum(attacks, ({ shots }) => shots),
    hits: sum(attacks, ({ hits }) => hits),
    expectedHits: rounded(sum(attacks, ({ expectedHits }) => expectedHits)),
    ...damageOf(blows),
  };
}

/** Between teams, in a game that has them. Harm counts against whoever suffered it, friend or foe. */
export function exchangesOf({ attacks, blows }: Fighting, cast: Cast): Exchange[] {
  const pair = ({ side, by }: Attack, target: string): string =>
    JSON.stringify({ side, by: cast.unit(by), target: cast.unit(target) });
  const aimed = grouped(
    attacks.filter(({ target }) => target !== null),
    (attack) => pair(attack, attack.target ?? ''),
  );
  const struck = grouped(blows, ({ attack, piece }) => pair(attack, piece));
  return distinct([...aimed.keys(), ...struck.keys()])
    .map((key) => ({
      ...(JSON.parse(key) as Pick<Exchange, 'side' | 'by' | 'target'>),
      ...tallyOf(aimed.get(key) ?? [], struck.get(key) ?? []),
    }))
    .sort((a, b) => b.harm - a.harm || b.shots - a.shots);
}

/** A team's record is the sum of its models'. Nobody is credited with harm to his own side. */
export function recordsOf({ attacks, blows }: Fighting, cast: Cast): ServiceRecord[] {
  const telling = blows.filter(({ attack, piece }) => cast.side(piece) !== attack.side);
  const tallies = (idOf: (attack: Attack) => string): ((id: string) => ReturnType<typeof tallyOf>) => {
    const [made, dealt] = [grouped(attacks, idOf), grouped(telling, ({ attack }) => idOf(attack))];
    return (id) => tallyOf(made.get(id) ?? [], dealt.get(id) ?? []);
  };
  const [own, teams] = [tallies(({ by }) => by), tallies(({ by }) => cast.unit(by))];
  return cast.members.map((member) => ({ ...member, ...(member.role === 'team' ? teams : own)(member.id) }));
}
