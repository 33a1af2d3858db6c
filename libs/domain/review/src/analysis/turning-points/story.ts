import { distinct, groupBy, listed, midSentence, mostOf, opponentOf, type Side } from '@sandtable/battle';
import { factsOfType, type DatedFact, type Passage } from '../chronicle';
import { chanceOfEdge } from '../luck/luck';
import { fightingIn, type Blow } from '../statistics/fighting';
import type { Attack } from '../statistics/statistics-shapes';
import type { Cast } from '../timeline/cast';
import { namesInWords, some } from '../words';

/** What a side gained in a passage of play. */
export interface Story {
  /** The entry in which the last of it happened. */
  seq: number;
  pieces: string[];
  words: string;
  /** What it cost, to go after its upshot. Empty if nothing. */
  price: string;
  /** The dice that it is judged by. */
  rolls: DatedFact<'Rolled'>[];
}

interface Model {
  piece: string;
  unit: string;
}

type Cause = Pick<Story, 'pieces' | 'words' | 'rolls'> & { by: { seq: number }[] };

const MOST_NAMED = 3;
/** Command dice explain a swing only if they fall that well at most this often. A house value. */
const TELLING_ROLLS = 1 / 6;
/** A quiet cause is named only if this much of the swing came with it. A house value. */
const LEAST_CREDIT = 1 / 3;

/** Names the models that stand alone, and counts those of a team. */
function modelsInWords(models: Model[], cast: Cast, model: string): string {
  const unitOf = new Map(models.map(({ piece, unit }) => [piece, unit]));
  const byUnit = groupBy([...unitOf.keys()], (piece) => unitOf.get(piece) ?? piece);
  if (byUnit.size > MOST_NAMED) return some(unitOf.size, model);
  return namesInWords(
    Array.from(byUnit, ([unit, [first, ...others]]) => {
      if (cast.standsAlone(first, unit)) return cast.name(unit);
      return `${others.length === 0 ? cast.name(first) : some(others.length + 1, model)} of ${cast.name(unit)}`;
    }),
  );
}

/** Who struck these blows, and with the advantages that they all shared. */
function blowsInWords(blows: Blow[], victims: string, cast: Cast): string {
  const attacks = blows.map(({ attack }) => attack);
  const [{ attack: first, fatal, effect }] = blows as [Blow];
  const firers = distinct(attacks.map(({ byUnit }) => byUnit));
  const who =
    firers.length > MOST_NAMED ? cast.sides[first.side] : namesInWords(firers.map((id) => cast.name(id)));
  const wereAll = (manner: Attack['manner']): boolean => attacks.every((each) => each.manner === manner);
  const edges = first.edges.filter((edge) => attacks.every((each) => each.edges.includes(edge)));
  return [
    wereAll('reaction') ? `${who}, firing in reaction,` : who,
    fatal ? effect : 'battered',
    victims,
    ...(wereAll('melee') ? ['hand to hand'] : edges.slice(0, 1)),
  ].join(' ');
}

function priceInWords(lost: string[], model: string): string {
  if (lost.length === 0) return '';
  return `, though ${lost.length > MOST_NAMED ? some(lost.length, model) : namesInWords(lost)} fell too`;
}

function rollsOf(facts: DatedFact[], areCommand: boolean): Story['rolls'] {
  return factsOfType(facts, 'Rolled').filter(({ kind }) => (kind === 'command') === areCommand);
}

/** The share of a swing that came in the entries of these facts. */
export type Credit = (facts: readonly { seq: number }[]) => number;

/** A gain with no blow struck. It goes to whatever happened in the entries in which most of it came. */
function quietStoryOf(
  facts: DatedFact[],
  side: Side,
  cast: Cast,
  model: string,
  credit: Credit,
): Story | undefined {
  const enemy = opponentOf(side);
  const [fighting, command] = [rollsOf(facts, false), rollsOf(facts, true)];
  const firers = factsOfType(facts, 'Attacked')
    .filter((fact) => fact.side === enemy && fact.target)
    .map(({ by, byUnit, seq }) => ({ piece: by, unit: byUnit, seq }));
  const movesOf = (whose: Side): DatedFact<'Moved'>[] =>
    factsOfType(facts, 'Moved').filter((fact) => fact.side === whose && !fact.forced);
  const wasted = factsOfType(facts, 'Resource').filter((fact) => fact.side === enemy && fact.wasted);
  const ofModels = (by: (Model & { seq: number })[], words: string): Cause => ({
    by,
    pieces: distinct(by.map(({ piece }) => piece)),
    words: `${modelsInWords(by, cast, model)} ${words}`,
    rolls: fighting,
  });
  const causes = [
    ofModels(firers, `attacked ${cast.sides[side]} to little effect`),
    ofModels(movesOf(side), 'moved into position'),
    ofModels(movesOf(enemy), 'moved to a worse position'),
    (chanceOfEdge(command, side) ?? 1) <= TELLING_ROLLS && {
      by: command,
      pieces: [],
      words: `${cast.sides[side]} had the better of the rolls for command`,
      rolls: command,
    },
    {
      by: wasted,
      pieces: [],
      words: `${cast.sides[enemy]} left ${wasted[0]?.name} unspent`,
      rolls: fighting,
    },
  ];
  const [cause] = causes
    .filter((each): each is Cause => each !== false && credit(each.by) >= LEAST_CREDIT)
    .sort((a, b) => credit(b.by) - credit(a.by));
  if (!cause) return undefined;
  const { by, ...story } = cause;
  return { ...story, seq: mostOf(by, ({ seq }) => seq), price: '' };
}

/** Undefined if the facts show no gain for that side, as after an umpire's correction. */
export function storyOf(
  { facts }: Passage,
  side: Side,
  cast: Cast,
  model: string,
  credit: Credit,
): Story | undefined {
  const enemy = opponentOf(side);
  const { blows, losses } = fightingIn(facts, cast);
  const dealt = blows.filter(({ attack, piece }) => attack.side === side && cast.side(piece) === enemy);
  const fatal = dealt.filter((blow) => blow.fatal);
  const telling = fatal.length > 0 ? fatal : dealt;
  const [enemyLosses, ownLosses] = [enemy, side].map((whose) =>
    losses.filter((loss) => loss.side === whose),
  ) as [typeof losses, typeof losses];
  const otherLosses = enemyLosses.filter((loss) => !fatal.some(({ piece }) => piece === loss.piece));
  const taken = factsOfType(facts, 'Objective').filter((fact) => fact.side === side);
  const morale = factsOfType(facts, 'Morale').flatMap(({ piece, unit, ...fact }) =>
    piece && unit ? [{ ...fact, piece, unit }] : [],
  );
  const rallied = morale.filter((fact) => fact.side === side && !fact.worse);
  const shakenTeams = morale.filter((fact) => fact.side === enemy && fact.worse && cast.isTeam(fact.piece));
  const models = (some: Model[]): string => modelsInWords(some, cast, model);

  const clauses = telling.length > 0 ? [blowsInWords(telling, models(telling), cast)] : [];
  for (const [cause, lost] of groupBy(otherLosses, (loss) => loss.cause)) {
    clauses.push(`${models(lost)} ${lost.length === 1 ? 'was' : 'were'} ${cause}`);
  }
  if (taken.length > 0)
    clauses.push(`${cast.sides[side]} took ${listed(taken.map(({ name }) => midSentence(name)))}`);
  const worst = shakenTeams.at(-1);
  if (worst && fatal.length === 0 && clauses.length < 2)
    clauses.push(`${cast.name(worst.piece)} was ${worst.words}`);
  if (clauses.length === 0 && rallied.length > 0) clauses.push(`${models(rallied)} rallied`);
  if (clauses.length === 0) return quietStoryOf(facts, side, cast, model, credit);

  const happenings = [...telling.map(({ attack }) => attack), ...enemyLosses, ...taken, ...shakenTeams];
  const seqs = new Set((happenings.length > 0 ? happenings : rallied).map(({ seq }) => seq));
  // A graze or a rally must not get the credit for whatever else went on.
  const others = enemyLosses.length + taken.length > 0 ? [] : facts.filter(({ seq }) => !seqs.has(seq));
  const besides = quietStoryOf(others, side, cast, model, credit);
  if (besides) clauses.push(besides.words);
  return {
    seq: Math.max(...seqs),
    pieces: distinct([
      ...telling.map(({ attack }) => attack.by),
      ...[...telling, ...otherLosses].map(({ piece }) => piece),
    ]),
    // Their own lists would run into one another.
    words: clauses.join(clauses.some((clause) => clause.includes(' and ')) ? ', while ' : ', and '),
    price: priceInWords(
      ownLosses.map(({ piece }) => cast.name(piece)),
      model,
    ),
    rolls: rollsOf(facts, false),
  };
}
