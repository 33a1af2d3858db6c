import { field, listed, opponentOf, type Ask, type Field, type Replies, type Side } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import type { Figure, Unit } from '../schemas/view';
import { exposedFiguresOf, figureOf, figuresOf, nameOf, weaponsOf, type KnownState } from '../state/state';
import type { Aim, LineOfFire, NearestTarget, Struck } from './battlefield';
import { NONE, optionsFor } from './questions';

const LAYERS = [1, 2, 3, 4, 5, 6].map((count) => ({ value: String(count), label: String(count) }));
const SEVERAL = 'several of a kind';

type Shelter = Pick<LineOfFire, 'cover' | 'protection' | 'screened'>;

const IN_THE_OPEN: Shelter = { cover: 'none', protection: 0, screened: false };

function markOf(state: KnownState, { target, atPlace }: Aim): string {
  if (target) return nameOf(state, target);
  return atPlace ? 'a place' : 'a spot on the ground';
}

function titleOf(state: KnownState, aims: Aim[]): string {
  const firers = [...new Set(aims.map(({ figure }) => figure))].map((id) => figureOf(state, id));
  const marks = [...new Set(aims.map((aim) => markOf(state, aim)))];
  const who =
    firers.length > 3 ? nameOf(state, firers[0]?.unit ?? '') : listed(firers.map(({ name }) => name));
  return `${who} at ${listed(marks)}`;
}

/** What is thrown clears cover, and bullets fired at a place meet only that of whoever they strike. */
function meetsCover({ target, atPlace, bursts }: Aim): boolean {
  return Boolean(target ?? (atPlace && bursts));
}

function materialsField({ tables }: KnownState, label: string): Field {
  const several = { value: SEVERAL, label: 'Two or more of a kind' };
  return field.anyOf('cover', label, [...optionsFor(tables.materials), several]);
}

/** Being beside cover matters only to a figure who fires over it, and what lies between only to a warhead. */
function coverFields(state: KnownState, aims: Aim[]): Field[] {
  const targets = aims.flatMap(({ target }) => (target ? [figureOf(state, target)] : []));
  if (!aims.some(meetsCover)) return [];
  const beside = `The target is in that cover, or within ${formatInches(state.tables.distances.besideCover)}`;
  return [
    materialsField(state, 'Cover, if the target has any'),
    ...(targets.some(({ firing }) => firing) ? [field.yesNo('beside', beside, true)] : []),
    ...(aims.some((aim) => aim.bursts && meetsCover(aim))
      ? [field.yesNo('shared', 'The firer is inside that cover too')]
      : []),
  ];
}

function rangeField({ tables: { rangeBands } }: KnownState, aims: Aim[]): Field {
  const reach = Math.max(...aims.map((aim) => aim.reach));
  const bands = rangeBands
    .filter((_, band) => reach > (rangeBands[band - 1] ?? -1))
    .map((top) => ({ value: String(top), label: `Up to ${formatInches(Math.min(top, reach))}` }));
  const usual = bands[Math.floor((bands.length - 1) / 2)]?.value ?? NONE;
  return field.oneOf('range', 'Range', [...bands, { value: NONE, label: 'No shot' }], usual, {
    decisive: true,
  });
}

function shelterFrom(state: KnownState, ask: Ask, seat: Side, fields: Field[], replies: Replies): Shelter {
  const has = (name: string): boolean => fields.some((each) => each.name === name);
  const chosen = has('cover') ? replies.choices('cover') : [];
  const materials = state.tables.materials.filter(({ id }) => chosen.includes(id));
  if (materials.length === 0) return IN_THE_OPEN;
  const layers =
    chosen.includes(SEVERAL) &&
    ask({
      seat,
      title: 'How many of each are in the way?',
      fields: materials.map(({ id, name }) => field.oneOf(`layers:${id}`, name, LAYERS, '2')),
    });
  const protection = materials.reduce(
    (sum, { id, pf }) => sum + pf * (layers ? Number(layers.choices(`layers:${id}`)[0]) : 1),
    0,
  );
  return {
    protection,
    cover: !has('beside') || replies.yes('beside') ? 'beside' : 'between',
    screened: protection > 0 && !(has('shared') && replies.yes('shared')),
  };
}

function lineFrom(
  { tables }: KnownState,
  top: string | undefined,
  shelter: Shelter,
  aim: Aim,
): LineOfFire | null {
  const band = tables.rangeBands.findIndex((each) => String(each) === top);
  if (band < 0 || aim.reach <= (tables.rangeBands[band - 1] ?? -1)) return null;
  const range = Math.min(aim.reach, Number(top));
  return { range, ...(meetsCover(aim) ? shelter : IN_THE_OPEN), at: null, screenAt: null };
}

/** One card serves a whole volley. Shots that differ from the first are ticked, and get the next card. */
export function askLinesOfFire(state: KnownState, ask: Ask, seat: Side, aims: Aim[]): (LineOfFire | null)[] {
  const lines = new Map<Aim, LineOfFire | null>();
  const valueOf = (aim: Aim): string => String(aims.indexOf(aim));
  for (let left = aims; left.length > 0; left = left.filter((aim) => !lines.has(aim))) {
    const [first, ...others] = left.map((aim) => ({
      value: valueOf(aim),
      label: `${nameOf(state, aim.figure)} at ${markOf(state, aim)}`,
    }));
    const unlike = `Any with another range or cover than ${first?.label}?`;
    const fields = [
      ...coverFields(state, left),
      ...(others.length > 0 ? [field.anyOf('different', unlike, others)] : []),
      rangeField(state, left),
    ];
    const replies = ask({ seat, title: titleOf(state, left), fields });
    const shelter = shelterFrom(state, ask, seat, fields, replies);
    const different = others.length > 0 ? replies.choices('different') : [];
    for (const aim of left.filter((each) => !different.includes(valueOf(each))))
      lines.set(aim, lineFrom(state, replies.choices('range')[0], shelter, aim));
  }
  return aims.map((aim) => lines.get(aim) ?? null);
}

export function askToFireAnyway(ask: Ask, { side, name }: Unit): void {
  const anyway = [{ value: 'anyway', label: 'Spend the action anyway' }];
  ask({
    seat: side,
    title: `${name} cannot hit from there`,
    hint: 'At that range and against that cover, no number of shots has any chance. Go back to measure again, or take the order back.',
    fields: [field.oneOf('wasted', 'There are no dice to roll', anyway, 'anyway', { decisive: true })],
  });
}

/** The firer answers for everybody whom he knows of, and his opponent for any who are hidden. */
export function askWhoIsUnderFire(
  state: KnownState,
  ask: Ask,
  { figure }: Aim,
  reach: number,
): Struck | null {
  const firer = figureOf(state, figure);
  const enemy = opponentOf(firer.side);
  const within = `within ${formatInches(state.tables.distances.underFire)} of it`;
  function askOf(seat: Side, figures: Figure[], label: string): Struck | null {
    if (figures.length === 0) return null;
    const fields = [
      field.oneOf('struck', label, [{ value: NONE, label: 'Nobody' }, ...optionsFor(figures)], NONE),
      materialsField(state, 'His cover, if he has any'),
    ];
    const replies = ask({
      seat,
      title: `${firer.name} hits the place. Who is there?`,
      hint: `Count only those within ${formatInches(reach)} of ${firer.name}, and in his sight or in the building that he fires at.`,
      ...(seat === enemy && { secret: true }),
      fields,
    });
    const [struck = NONE] = replies.choices('struck');
    if (struck === NONE) return null;
    return { figure: struck, protection: shelterFrom(state, ask, seat, fields, replies).protection };
  }

  const exposed = exposedFiguresOf(state, enemy);
  const friends = figuresOf(state, firer.side).filter((each) => each !== firer);
  const known = askOf(firer.side, [...exposed, ...friends], `The nearest figure ${within}`);
  const hidden = figuresOf(state, enemy).filter((each) => !exposed.includes(each));
  const nearer = known ? `nearer to it than ${nameOf(state, known.figure)}` : within;
  return askOf(enemy, hidden, `Your nearest hidden figure, if he is ${nearer}`) ?? known;
}

/** The ranges beyond which a figure would take up another of his weapons, and the end of his reach. */
function reachesOf({ tables }: KnownState, figure: Figure): number[] {
  const ranges = weaponsOf(tables, figure).flatMap(({ thrown, range }) => (thrown ? [] : [range]));
  return ranges.filter((range, index) => ranges.slice(0, index).every((earlier) => earlier < range));
}

export function askNearestTargets(
  state: KnownState,
  ask: Ask,
  figures: Figure[],
  enemies: Figure[],
): NearestTarget[] {
  const armed = figures.filter((figure) => reachesOf(state, figure).length > 0);
  const [[first], [likeliest]] = [armed, enemies];
  if (!first || !likeliest) return [];
  const options = [...optionsFor(enemies), { value: NONE, label: 'Nobody' }];
  const fieldsFor = (figure: Figure): Field[] => {
    const { id, name } = figure;
    const reaches = reachesOf(state, figure);
    const bands = reaches.map((top) => ({ value: String(top), label: `Up to ${formatInches(top)}` }));
    return [
      field.oneOf(`nearest:${id}`, `${name} fires at`, options, likeliest.id),
      ...(bands.length > 1 ? [field.oneOf(`reach:${id}`, 'At a range of', bands, String(reaches[0]))] : []),
    ];
  };
  const title = 'Who is the nearest enemy in sight and range?';
  const replies = ask({ seat: first.side, title, fields: armed.flatMap(fieldsFor) });
  return armed.flatMap((figure) => {
    const [target = NONE] = replies.choices(`nearest:${figure.id}`);
    const [only = 0, another] = reachesOf(state, figure);
    const range = another ? Number(replies.choices(`reach:${figure.id}`)[0]) : only;
    return target === NONE ? [] : [{ figure: figure.id, target, range }];
  });
}
