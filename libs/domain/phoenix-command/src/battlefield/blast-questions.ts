import { field, idsOf, opponentOf, type Ask, type Side } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import type { Figure } from '../schemas/view';
import { exposedFiguresOf, figuresOf, unitOf, type KnownState } from '../state/state';
import type { Burst, Exposure } from './battlefield';
import { optionsFor } from './questions';

/** First who is near at all, then how near: a band for each of forty figures would not fit a phone. */
function askOf(state: KnownState, ask: Ask, seat: Side, figures: Figure[], burst: Burst): Exposure[] {
  if (figures.length === 0) return [];
  const { blastBands } = state.tables;
  const secret = figures.some(({ unit }) => unitOf(state, unit).hidden);
  const who = seat === burst.side ? 'Figures' : 'Your hidden figures';
  const struck = idsOf(figures).filter((id) => id === burst.on);
  const within = `${who} within ${formatInches(blastBands.at(-1) ?? 0)} of it, with no tall wall between`;
  const near = ask({
    seat,
    secret,
    title: `Who is under the blast, ${burst.where}?`,
    fields: [field.anyOf('caught', within, optionsFor(figures), struck)],
  }).choices('caught');
  const caught = figures.filter(({ id }) => near.includes(id));
  if (caught.length === 0) return [];

  const bands = blastBands.map((top) => ({ value: String(top), label: `Up to ${formatInches(top)}` }));
  const usualFor = (id: string): string => String(blastBands.at(id === burst.on ? 0 : -1));
  const standing = caught.filter(({ prone }) => !prone);
  const replies = ask({
    seat,
    secret,
    title: 'How near the burst?',
    fields: [
      ...caught.map(({ id, name }) => field.oneOf(`blast:${id}`, name, bands, usualFor(id))),
      ...(standing.length > 0
        ? [field.anyOf('sheltered', 'Behind cover from it', optionsFor(standing))]
        : []),
    ],
  });
  return caught.map(({ id, prone }) => ({
    figure: id,
    range: Number(replies.choices(`blast:${id}`)[0]),
    behindCover: !prone && replies.choices('sheltered').includes(id),
  }));
}

/** The thrower answers for everybody whom he knows of, and his opponent for any who are hidden. */
export function askWhoIsCaught(state: KnownState, ask: Ask, burst: Burst): Exposure[] {
  const { side } = burst;
  const enemy = opponentOf(side);
  const exposed = exposedFiguresOf(state, enemy);
  const hidden = figuresOf(state, enemy).filter((figure) => !exposed.includes(figure));
  const caught = [
    ...askOf(state, ask, side, [...exposed, ...figuresOf(state, side)], burst),
    ...askOf(state, ask, enemy, hidden, burst),
  ];
  return state.figures.flatMap(({ id }) => caught.filter(({ figure }) => figure === id));
}
