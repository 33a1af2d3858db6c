import { field, listed, opponentOf, type Ask, type Field } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import type { Step } from '../schemas/events';
import type { Figure } from '../schemas/view';
import { figureOf, forceOf, nameOf, type KnownState } from '../state/state';
import type { Battlefield, Dash, Route } from './battlefield';
import { isEndOfTurnSecret, optionsFor } from './questions';

const FLIGHTS = [
  { value: 'runs', label: 'He is still on the table' },
  { value: 'gone', label: 'He leaves the table' },
  { value: 'cornered', label: 'He is cornered' },
];

export function stepOf(figure: string, prone = false): Step {
  return { figure, path: [], pose: null, prone };
}

function pick(name: string, label: string, figures: Figure[]): Field[] {
  return figures.length > 0 ? [field.anyOf(name, label, optionsFor(figures))] : [];
}

/**
 * Where figures stand is the players' affair. All that the rules need of a move is who has left a melee, and,
 * when it is interrupted, who is lying down just then.
 */
export function askSteps(state: KnownState, ask: Ask, routes: Route[], isFinished: boolean): Step[] {
  const movers = routes.map(({ figure, prone }) => ({ ...figureOf(state, figure), endsProne: prone }));
  const holdsSomebody = ({ id }: Figure): boolean =>
    state.figures.some(({ lockedWith }) => lockedWith === id);
  const engaged = movers.filter((each) => holdsSomebody(each) && !each.lockedWith);
  const unsure = isFinished ? [] : movers.filter(({ prone, endsProne }) => prone || endsProne);
  const fields = [
    ...pick('prone', 'Who is lying down at this moment?', unsure),
    ...pick('disengaged', 'Who has moved away from the man that he was fighting?', engaged),
  ];
  const [first] = movers;
  const replies =
    first && fields.length > 0
      ? ask({
          seat: isFinished ? first.side : opponentOf(first.side),
          title: `The move of ${nameOf(state, first.unit)}`,
          fields,
        })
      : undefined;

  return movers.flatMap((mover) => {
    const isPicked = (name: string, among: Figure[]): boolean =>
      among.includes(mover) && Boolean(replies?.choices(name).includes(mover.id));
    const prone = isFinished ? mover.endsProne : isPicked('prone', unsure);
    const isFree = !mover.lockedWith && !engaged.includes(mover);
    // A marcher stops firing over his cover with his first step.
    const hasMoved = isFree ? isFinished || mover.firing : isPicked('disengaged', engaged);
    return hasMoved || prone !== mover.prone ? [stepOf(mover.id, prone)] : [];
  });
}

export function askDashes(ask: Ask, figures: Figure[], allowance: number, otherwise: 'stay' | 'run'): Dash[] {
  const [first] = figures;
  if (!first) return [];
  // Whether he had to move makes no difference to a figure who takes cover, unless it would stand him up.
  const unsure = figures.filter(({ prone }) => prone || otherwise === 'run');
  const replies = ask({
    seat: first.side,
    title: `Move up to ${formatInches(allowance)} to the nearest cover that is no nearer the enemy`,
    hint: `This is for ${listed(figures.map(({ name }) => name))}.`,
    fields: [
      ...pick('sheltering', 'Who is in cover already, and stays put?', unsure),
      ...pick('stranded', 'Who cannot reach any?', figures),
    ],
  });
  return figures.map((figure) => {
    const staysPut = unsure.includes(figure) && replies.choices('sheltering').includes(figure.id);
    const reachesCover = staysPut || !replies.choices('stranded').includes(figure.id);
    const moves = !staysPut && (reachesCover || otherwise === 'run');
    return { figure: figure.id, reachesCover, step: moves ? stepOf(figure.id) : null };
  });
}

export function askFlight(
  state: KnownState,
  ask: Ask,
  figure: Figure,
): ReturnType<Battlefield['runForEdge']> {
  const run = formatInches(state.tables.distances.doubleTime);
  const [flight] = ask(
    {
      seat: figure.side,
      title: `Move ${figure.name} ${run} towards the ${forceOf(state, figure.side).edge} edge`,
      fields: [field.oneOf('flight', 'What becomes of him?', FLIGHTS, 'runs', { decisive: true })],
    },
    { showsSecret: state.phase === 'strategicMovement' && isEndOfTurnSecret(state) },
  ).choices('flight');
  return flight === 'gone' || flight === 'cornered' ? flight : stepOf(figure.id);
}
