import { counted, listed, opponentOf, type Side } from '@sandtable/battle';
import { factsOfType, type DatedFact, type Passage } from '../chronicle';
import { oneIn } from '../luck/luck';
import { grouped } from '../numbers';
import { fightingIn } from '../statistics/fighting';
import type { Attack } from '../statistics/statistics-shapes';
import type { Cast } from '../timeline/cast';
import type { TurningPoint } from './turning-point-shapes';

type Judged = Pick<TurningPoint, 'tookTheLead' | 'percentile' | 'cause'>;

export interface Story {
  /** The entry in which the last of it happened. */
  seq: number;
  pieces: string[];
  sentence(judged: Judged): string;
}

const MOST_NAMED = 3;
const POOR_DICE = 30;
const MANNERS = { fire: [], reaction: ["in the enemy's own move"], artillery: [], melee: ['hand to hand'] };

const distinct = (ids: string[]): string[] => [...new Set(ids)];

/** Names models that stand alone, and counts those of a team. */
function modelsInWords(ids: string[], cast: Cast, model: string): string {
  const names = Array.from(
    grouped(distinct(ids), (id) => cast.unit(id)),
    ([unit, own]) => {
      if (own.includes(unit)) return cast.name(unit);
      return `${own.length === 1 ? cast.name(own[0] ?? '') : counted(own.length, model)} of ${cast.name(unit)}`;
    },
  );
  return names.length > MOST_NAMED ? counted(distinct(ids).length, model) : listed(names);
}

/** The advantages that all of these attacks shared. */
function edgesInWords([first, ...others]: Attack[]): string {
  const edgesOf = ({ edges, manner }: Attack): string[] => [...edges, ...MANNERS[manner]];
  const shared = first
    ? edgesOf(first).filter((edge) => others.every((other) => edgesOf(other).includes(edge)))
    : [];
  return shared
    .slice(0, 2)
    .map((edge) => ` ${edge}`)
    .join('');
}

function verdictOn({ cause, percentile }: Judged): string {
  if (percentile === null) return 'that was the plan, with no dice in it';
  if (cause === 'plan')
    return percentile < POOR_DICE
      ? 'that was the plan, in spite of poor dice'
      : 'that was the plan, on ordinary dice';
  const rarity = `rolls that good come ${oneIn(100 - percentile)}`;
  return cause === 'dice' ? `that was the dice, for ${rarity}` : `the dice helped, for ${rarity}`;
}

/** What a side gained in a passage of play. Undefined if the facts do not show it, as after an umpire's correction. */
export function storyOf(
  { facts, heading }: Passage,
  side: Side,
  cast: Cast,
  model: string,
): Story | undefined {
  const enemy = opponentOf(side);
  const { blows, losses } = fightingIn(facts, cast);
  const dealt = blows.filter(({ attack, piece }) => attack.side === side && cast.side(piece) === enemy);
  const fatal = dealt.filter((blow) => blow.fatal);
  const telling = fatal.length > 0 ? fatal : dealt;
  const otherLosses = losses.filter(
    (loss) => loss.side === enemy && !fatal.some(({ piece }) => piece === loss.piece),
  );
  const moraleOf = (whose: Side, worse: boolean): DatedFact<'Morale'>[] =>
    factsOfType(facts, 'Morale').filter((fact) => fact.side === whose && fact.worse === worse);
  const taken = factsOfType(facts, 'Objective').filter((fact) => fact.side === side);
  const rallied = moraleOf(side, false).flatMap(({ piece }) => piece ?? []);
  const models = (ids: string[]): string => modelsInWords(ids, cast, model);

  const clauses: string[] = [];
  const firers = distinct(telling.map(({ attack }) => cast.unit(attack.by)));
  if (telling.length > 0) {
    const who = firers.length > MOST_NAMED ? cast.sides[side] : listed(firers.map((id) => cast.name(id)));
    const verb = fatal[0]?.effect ?? 'battered';
    clauses.push(
      `${who} ${verb} ${models(telling.map(({ piece }) => piece))}${edgesInWords(telling.map(({ attack }) => attack))}`,
    );
  }
  for (const [cause, lost] of grouped(otherLosses, (loss) => loss.cause)) {
    clauses.push(`${models(lost.map(({ piece }) => piece))} ${lost.length === 1 ? 'was' : 'were'} ${cause}`);
  }
  if (taken.length > 0) clauses.push(`${cast.sides[side]} took ${listed(taken.map(({ name }) => name))}`);
  if (clauses.length === 0 && rallied.length > 0) clauses.push(`${models(rallied)} rallied`);
  if (clauses.length === 0) return undefined;

  const dated = [
    ...telling.map(({ attack }) => attack),
    ...losses.filter((loss) => loss.side === enemy),
    ...taken,
    ...moraleOf(side, false),
  ];
  return {
    seq: Math.max(...dated.map(({ seq }) => seq)),
    pieces: distinct([...firers, ...[...telling, ...otherLosses].map(({ piece }) => piece), ...rallied]),
    sentence: (judged) =>
      `In turn ${heading.turn}, ${listed(clauses)}${judged.tookTheLead ? `, which put ${cast.sides[side]} ahead` : ''}: ${verdictOn(judged)}.`,
  };
}
