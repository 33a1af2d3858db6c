import { field, opponentOf, type Ask, type ChoiceOption, type Replies, type Side } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import { reachOf } from '../rules/weapons';
import type { Figure } from '../schemas/view';
import { byId, exposedFiguresOf, figuresOf, nameOf, type Scene } from '../state/state';
import type { Aim, Burst, Exposure, LineOfFire, Quarry } from './battlefield';

const NONE = 'none';

const COVER: ChoiceOption[] = [
  { value: NONE, label: 'In the open' },
  { value: 'beside', label: 'In or beside cover' },
  { value: 'between', label: 'Cover lies between, but not beside the target' },
];

export function optionsFor(named: { id: string; name: string }[]): ChoiceOption[] {
  return named.map(({ id, name }) => ({ value: id, label: name }));
}

function lineFrom({ tables }: Scene, replies: Replies, aim: Aim): LineOfFire | null {
  const band = tables.rangeBands.findIndex((top) => String(top) === replies.choices('range')[0]);
  if (band < 0 || aim.reach <= (tables.rangeBands[band - 1] ?? -1)) return null;
  const cover = (aim.target ? replies.choices('cover')[0] : NONE) as LineOfFire['cover'];
  const materials = cover === NONE ? [] : replies.choices('materials');
  const protection = materials.reduce((sum, id) => sum + byId(tables.materials, id).pf, 0);
  const range = Math.min(aim.reach, tables.rangeBands[band] ?? 0);
  return { range, cover, protection, screened: protection > 0, at: null, screenAt: null };
}

/** One card serves all the shots that are alike, and another is dealt for those that differ. */
export function askLinesOfFire(scene: Scene, ask: Ask, seat: Side, aims: Aim[]): (LineOfFire | null)[] {
  const { rangeBands, materials } = scene.tables;
  const inWords = ({ figure, target }: Aim): string =>
    `${nameOf(scene, figure)} at ${target ? nameOf(scene, target) : 'a spot on the ground'}`;
  const lines = new Map<Aim, LineOfFire | null>();

  for (let [first, ...others] = aims; first; [first, ...others] = others.filter((aim) => !lines.has(aim))) {
    const bands = rangeBands.map((top) => ({ value: String(top), label: `Up to ${formatInches(top)}` }));
    const usual =
      rangeBands.findLast((top, index) => index <= 2 && top <= (first?.reach ?? 0)) ?? rangeBands[0];
    const ranges = [...bands, { value: NONE, label: 'Out of sight or range' }];
    const fields = [field.oneOf('range', 'Range', ranges, String(usual))];
    if ([first, ...others].some(({ target }) => target)) {
      fields.push(field.oneOf('cover', "The target's cover", COVER, NONE));
      fields.push(field.anyOf('materials', 'What any cover is made of', optionsFor(materials)));
    }
    if (others.length > 0) {
      const options = others.map((aim, index) => ({ value: String(index), label: inWords(aim) }));
      fields.push(field.anyOf('different', 'Which of these have another range or cover?', options));
    }
    const replies = ask({ seat, title: inWords(first), fields });
    const different = others.length > 0 ? replies.choices('different') : [];
    const alike = others.filter((_, index) => !different.includes(String(index)));
    for (const aim of [first, ...alike]) lines.set(aim, lineFrom(scene, replies, aim));
  }
  return aims.map((aim) => lines.get(aim) ?? null);
}

export function askWhoIsCaught(scene: Scene, ask: Ask, { side, where, on }: Burst): Exposure[] {
  const { blastBands } = scene.tables;
  const figures = [...exposedFiguresOf(scene, opponentOf(side)), ...figuresOf(scene, side)];
  const options = optionsFor(figures);
  const struck = figures.filter(({ id }) => id === on).map(({ id }) => id);
  const replies = ask({
    seat: side,
    title: `Who is under the blast, ${where}?`,
    fields: [
      ...blastBands.map((top, band) =>
        field.anyOf(`within-${top}`, `Within ${formatInches(top)}`, options, band === 0 ? struck : []),
      ),
      field.anyOf('sheltered', 'Which of them are behind cover from it?', options),
    ],
  });
  return scene.figures.flatMap(({ id }) => {
    const range = blastBands.find((top) => replies.choices(`within-${top}`).includes(id));
    return range ? [{ figure: id, range, behindCover: replies.choices('sheltered').includes(id) }] : [];
  });
}

export function askNearestTargets(scene: Scene, ask: Ask, figures: Figure[], enemies: Figure[]): Quarry[] {
  const [first] = figures;
  const [likeliest] = enemies;
  if (!first || !likeliest) return [];
  const options = [...optionsFor(enemies), { value: NONE, label: 'Nobody' }];
  const replies = ask({
    seat: first.side,
    title: 'Who is the nearest enemy in sight and range?',
    fields: figures.map(({ id, name }) => field.oneOf(id, name, options, likeliest.id)),
  });
  return figures.flatMap((figure) => {
    const [target = NONE] = replies.choices(figure.id);
    return target === NONE ? [] : [{ figure: figure.id, target, range: reachOf(scene.tables, figure) }];
  });
}
