import { distinct, groupBy, listed, SIDES, type Side } from '@sandtable/battle';
import type { Incident } from '../../analysis';
import { atEndOfTurn } from '../../analysis/statistics/series';
import { inTurn } from '../dossier';
import { placeName } from './landmarks';
import { named, type TurnContext } from './turn-context';
import { clauses, sentence, spelled } from '../../analysis/words';

/** What befell the armies as a whole. Their separate losses of morale are told as one. */
function armyMorale(
  { review: { morale }, span, cast, variety }: TurnContext,
  incidents: readonly Incident[],
): string[] {
  const blows = incidents.filter(({ piece, kind }) => piece === null && kind === 'shaken');
  const isFall = ({ words }: Incident): boolean => words.endsWith(morale.name);
  const [before, after] = [atEndOfTurn(morale, span.turn - 1), atEndOfTurn(morale, span.turn)];
  const shaken = blows.some(isFall)
    ? SIDES.filter((side) => (after?.[side] ?? 0) < (before?.[side] ?? 0))
    : [];
  const falls = shaken.map((side) => `from ${before?.[side]} to ${after?.[side]} for ${cast.sides[side]}`);
  const others = Array.from(
    groupBy(
      blows.filter((blow) => !isFall(blow)),
      ({ side, words }) => `${cast.sides[side]} ${words}`,
    ),
    ([what, { length }]) =>
      length === 1 ? what : `${what} ${length === 2 ? 'twice' : `${spelled(length)} times`}`,
  );
  if (falls.length === 0) return others;
  return [
    `${variety.pick('fall', [`${morale.name} fell`, `the losses brought ${morale.name} down`])} ${clauses(falls)}`,
    ...others,
  ];
}

/** How each unit stood after the turn's last change in its morale. Lone models matter only in a turn with no fire. */
function unitMorale(context: TurnContext, incidents: readonly Incident[]): string[] {
  const { cast, review, span } = context;
  const isQuiet = inTurn(review.attacks, span).length === 0;
  const matters = (id: string): boolean =>
    cast.members.some((each) => each.id === id && each.team === null && each.condition !== 'lost') &&
    (isQuiet || cast.isTeam(id));
  const latest = new Map(
    incidents.flatMap((each) => (each.piece && matters(each.piece) ? [[each.piece, each]] : [])),
  );
  const parts = Array.from(groupBy([...latest], ([, { words }]) => words).values(), (own) => {
    const [who, { kind, words }] = [
      named(
        context,
        own.map(([id]) => id),
      ),
      own[0][1],
    ];
    return kind === 'shaken' ? `${who} ended the turn ${words}` : `${who} ${words}`;
  });
  return parts.length > 0 ? [clauses(parts)] : [];
}

function objectivesOf({ cast, variety }: TurnContext, side: Side, incidents: readonly Incident[]): string[] {
  const taken = distinct(
    incidents
      .filter((each) => each.kind === 'objective' && each.side === side)
      .map(({ words }) => placeName(words)),
  );
  return taken.length > 0
    ? [`${cast.sides[side]} ${variety.pick('took', ['took', 'secured'])} ${listed(taken)}`]
    : [];
}

/** Morale, and the ground that changed hands. */
export function storyOfAftermath(context: TurnContext): string[] {
  const incidents = inTurn(context.review.incidents, context.span);
  return [
    ...unitMorale(context, incidents),
    ...armyMorale(context, incidents),
    ...SIDES.flatMap((side) => objectivesOf(context, side, incidents)),
  ].map(sentence);
}

/** For a turn with nothing else to tell: what the sides did with their command resources. */
export function storyOfLull({ review, span, variety }: TurnContext): string {
  const [first] = review.resources;
  const flows = review.resources
    .filter(({ name }) => name === first?.name)
    .flatMap(({ turns }) => inTurn(turns, span));
  if (flows.length > 0 && flows.every(({ spent, wasted }) => spent === 0 && wasted > 0)) {
    return variety.pick('idle', [
      `Both armies stood idle, with their ${first?.name} unused.`,
      'Once more, neither army acted.',
    ]);
  }
  if (flows.length > 0 && flows.every(({ gained, spent, wasted }) => gained > spent + wasted)) {
    return variety.pick('saving', [
      `Both sides held their fire and built up ${first?.name}.`,
      'Each side saved its strength and waited for the other.',
      `Neither side would show its hand, and the ${first?.name} piled up.`,
    ]);
  }
  return variety.pick('lull', ['Neither side fired.', 'Not a shot was fired.']);
}
