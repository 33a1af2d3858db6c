import { distinct, groupBy, sumOf } from '@sandtable/battle';
import { rounded } from '../numbers';
import type { Cast } from '../timeline/cast';
import { damageOf, type Blow, type Fighting } from './fighting';
import type { Attack, Exchange, ServiceRecord } from './statistics-shapes';

function tallyOf(
  attacks: readonly Attack[],
  blows: readonly Blow[],
): Omit<Exchange, 'side' | 'by' | 'target'> {
  return {
    attacks: attacks.length,
    shots: sumOf(attacks, ({ shots }) => shots),
    hits: sumOf(attacks, ({ hits }) => hits),
    expectedHits: rounded(sumOf(attacks, ({ expectedHits }) => expectedHits)),
    ...damageOf(blows),
  };
}

/** Between teams, in a game that has them. Harm counts against whoever suffered it, friend or foe. */
export function exchangesOf({ attacks, blows }: Fighting): Exchange[] {
  const pair = ({ side, byUnit }: Attack, target: string): string =>
    JSON.stringify({ side, by: byUnit, target });
  const aimed = groupBy(
    attacks.filter(({ target }) => target !== null),
    (attack) => pair(attack, attack.targetUnit ?? ''),
  );
  const struck = groupBy(blows, ({ attack, unit }) => pair(attack, unit));
  return distinct([...aimed.keys(), ...struck.keys()])
    .map((key) => ({
      ...(JSON.parse(key) as Pick<Exchange, 'side' | 'by' | 'target'>),
      ...tallyOf(aimed.get(key) ?? [], struck.get(key) ?? []),
    }))
    .sort((a, b) => b.harm - a.harm || b.shots - a.shots);
}

/** A team's record is what its models did while they were in it. Nobody is credited with harm to their own side. */
export function recordsOf({ attacks, blows }: Fighting, cast: Cast): ServiceRecord[] {
  const telling = blows.filter(({ attack, piece }) => cast.side(piece) !== attack.side);
  const tallies = (idOf: (attack: Attack) => string): ((id: string) => ReturnType<typeof tallyOf>) => {
    const [made, dealt] = [groupBy(attacks, idOf), groupBy(telling, ({ attack }) => idOf(attack))];
    return (id) => tallyOf(made.get(id) ?? [], dealt.get(id) ?? []);
  };
  const [own, teams] = [tallies(({ by }) => by), tallies(({ byUnit }) => byUnit)];
  return cast.members.map((member) => ({ ...member, ...(member.role === 'team' ? teams : own)(member.id) }));
}
