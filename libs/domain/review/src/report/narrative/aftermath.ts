import { listed, SIDES, type Side } from '@sandtable/battle';
import type { Incident, Series, SeriesPoint } from '../../analysis';
import { grouped } from '../../analysis/numbers';
import { inTurn } from '../dossier';
import { placeName } from './landmarks';
import { isTeam, named, type Scene } from './scene';
import { clauses, distinct, sentence } from './words';

export function atEndOfTurn({ points }: Series, turn: number): SeriesPoint | undefined {
  return points.findLast((point) => point.turn <= turn) ?? points[0];
}

/** What befell the army as a whole. Its separate losses of morale are told as one. */
function armyMorale({ review, span, cast }: Scene, side: Side, incidents: readonly Incident[]): string[] {
  const { morale } = review;
  const words = incidents
    .filter(({ piece, kind }) => piece === null && kind === 'shaken')
    .map((each) => each.words);
  const [was, is] = [atEndOfTurn(morale, span.turn - 1)?.[side], atEndOfTurn(morale, span.turn)?.[side]];
  const parts = [
    ...(words.some((each) => each.endsWith(morale.name)) ? [`fell from ${was} ${morale.name} to ${is}`] : []),
    ...Array.from(
      grouped(
        words.filter((each) => !each.endsWith(morale.name)),
        (each) => each,
      ),
      ([what, times]) =>
        times.length > 1 ? `${times.length === 2 ? 'twice' : `${times.length} times`} ${what}` : what,
    ),
  ];
  return parts.length > 0 ? [`${cast.sides[side]} ${listed(parts)}`] : [];
}

/** How each team, or each model that has none, stood after the turn's last change in its morale. */
function unitMorale(scene: Scene, incidents: readonly Incident[]): string[] {
  const { cast } = scene;
  const isStanding = (id: string): boolean =>
    cast.members.some((each) => each.id === id && each.condition !== 'lost');
  const latest = new Map(
    incidents.flatMap((each) =>
      each.piece && cast.unit(each.piece) === each.piece && isStanding(each.piece)
        ? [[each.piece, each]]
        : [],
    ),
  );
  return Array.from(
    grouped([...latest], ([, { words }]) => words),
    ([words, own]) => {
      const who = named(
        scene,
        own.map(([id]) => id),
      );
      return own[0]?.[1].kind === 'shaken'
        ? `${who} ${own.length === 1 ? 'was' : 'were'} left ${words}`
        : `${who} ${words}`;
    },
  );
}

function objectivesOf({ cast, variety }: Scene, side: Side, incidents: readonly Incident[]): string[] {
  const taken = distinct(
    incidents.filter(({ kind }) => kind === 'objective').map(({ words }) => placeName(words)),
  );
  return taken.length > 0
    ? [`${cast.sides[side]} ${variety.pick('took', ['took', 'secured'])} ${listed(taken)}`]
    : [];
}

/** Morale, and the ground that changed hands. */
export function aftermathIn(scene: Scene): string[] {
  const incidents = inTurn(scene.review.incidents, scene.span);
  const of = (side: Side): Incident[] => incidents.filter((incident) => incident.side === side);
  const units = unitMorale(scene, incidents);
  return [
    ...(units.length > 0 ? [clauses(units)] : []),
    ...SIDES.flatMap((side) => armyMorale(scene, side, of(side))),
    ...SIDES.flatMap((side) => objectivesOf(scene, side, of(side))),
  ].map(sentence);
}

/** A few words on what mattered most in a turn. */
export function headlineOf(scene: Scene): string {
  const { review, span, cast, variety } = scene;
  const [losses, attacks] = [inTurn(review.losses, span), inTurn(review.attacks, span)];
  const incidents = inTurn(review.incidents, span);
  const objective = incidents.find(({ kind }) => kind === 'objective');
  const broken = cast.members.find(
    ({ id, condition }) =>
      condition === 'broken' &&
      isTeam(scene, id) &&
      incidents.some(({ piece, kind }) => piece === id && kind === 'shaken'),
  );
  const [blue = 0, red = 0] = SIDES.map((side) => losses.filter((loss) => loss.side === side).length);
  const [first] = losses;

  if (span === review.turns.at(-1) && review.result && span.turn > 1) return 'The decision';
  if (first && first === review.losses[0]) return 'First blood';
  if (inTurn(review.turningPoints, span).some(({ tookTheLead }) => tookTheLead)) {
    const leader =
      inTurn(review.turningPoints, span).findLast(({ tookTheLead }) => tookTheLead)?.side ?? 'blue';
    return `${cast.sides[leader]} ${variety.pick('lead', ['gains the upper hand', 'goes ahead'])}`;
  }
  if (objective) return `${cast.sides[objective.side]} takes ${placeName(objective.words)}`;
  if (broken) return `${broken.name} breaks`;
  if (blue > 0 && red > 0) return variety.pick('both', ['Blow for blow', 'Losses on both sides']);
  if (first && losses.length > 1)
    return `${variety.pick('costly', ['A costly turn', 'More losses'])} for ${cast.sides[first.side]}`;
  if (first) return `${cast.name(first.piece)} is lost`;
  if (attacks[0])
    return attacks[0] === review.attacks[0]
      ? 'First shots'
      : variety.pick('fire', ['The firefight goes on', 'Sparring', 'More shooting']);
  const isBeforeContact = review.attacks.every(({ turn }) => turn > span.turn);
  return isBeforeContact
    ? variety.pick('approach', ['The approach', 'Closing in', 'Still no contact'])
    : 'A lull';
}
