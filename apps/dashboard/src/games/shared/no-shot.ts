import { capitalised } from '@sandtable/battle';
import { sees, type Piece, type SightRules, type Table, type TerrainKind } from '@sandtable/battlefield';
import { inchMarks } from '../../ui/words';

/** Why an enemy cannot be shot, and what to do about it. */
export interface NoShot {
  /** A few words, for a label. */
  brief: string;
  reason: string;
  remedy: string;
}

type Screen = TerrainKind | 'smoke';

const NAMES: Partial<Record<Screen, string>> = {
  hedge: 'a hedge',
  woods: 'a wood',
  building: 'a building',
  wall: 'a tall wall',
  hill: 'a hill',
  smoke: 'smoke',
};

// The geometry indexes terrain by the identity of its rules, so each of these is made once.
const singledOut = new WeakMap<SightRules, [Screen, SightRules][]>();

/** The rules as if only one kind of thing blocked sight, for each kind. */
function oneByOne(rules: SightRules): [Screen, SightRules][] {
  const each: [Screen, SightRules][] = singledOut.get(rules) ?? [
    ...rules.blocking.map((kind): [Screen, SightRules] => [
      kind,
      { ...rules, blocking: [kind], smokeBlocks: false },
    ]),
    ['smoke', { ...rules, blocking: [] }],
  ];
  singledOut.set(rules, each);
  return each;
}

function remedyFor(screen: Screen, { seeThroughWithin, seeInto, seenOverFromHills }: SightRules): string {
  if (screen === 'smoke') return 'Move round the smoke, or wait for it to clear.';
  if (screen === 'hill') return 'Climb the hill, or move round it.';
  const name = (NAMES[screen] ?? 'it').replace(/^a /, 'the ');
  const [through, into] = [seeThroughWithin[screen], seeInto[screen]];
  const orClimb = seenOverFromHills.includes(screen) ? ', or climb a hill' : '';
  if (through) return `Move to within ${inchMarks(through)} of ${name} to see through it${orClimb}.`;
  if (into)
    return `Sight reaches only ${inchMarks(into)} into or out of ${name}: move round it, or to its edge.`;
  return `Move round ${name}.`;
}

/** Undefined if the two see each other. */
export function outOfSight(
  table: Table,
  viewer: Piece,
  target: Piece,
  rules: SightRules,
): NoShot | undefined {
  if (sees(table, viewer, target, rules)) return undefined;
  const screens = oneByOne(rules).flatMap(([screen, alone]) =>
    sees(table, viewer, target, alone) ? [] : screen,
  );
  const names = screens.map((screen) => NAMES[screen] ?? 'terrain');
  const [first = 'terrain'] = names;
  return {
    brief: `Behind ${first}`,
    reason: `${capitalised(names.join(' and ') || first)} ${names.length > 1 ? 'are' : 'is'} in the way.`,
    remedy: screens.map((screen) => remedyFor(screen, rules)).join(' ') || 'Move to where the line is clear.',
  };
}

/** Undefined within reach. */
export function outOfRange(range: number, reach: number): NoShot | undefined {
  if (range <= reach) return undefined;
  // Rounded up, so that doing as it says is enough.
  const excess = Math.ceil((range - reach) / 10) * 10;
  return {
    brief: 'Out of range',
    reason: `The range is ${inchMarks(reach + excess)}, and the weapon reaches ${inchMarks(reach)}.`,
    remedy: `Move ${inchMarks(excess)} nearer.`,
  };
}
