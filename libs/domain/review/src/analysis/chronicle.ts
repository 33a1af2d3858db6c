import {
  replaySteps,
  type Battle,
  type BySide,
  type Entry,
  type Fact,
  type Game,
  type Measure,
  type OfType,
  type Ruleset,
  type Steps,
} from '@sandtable/battle';
import { outlookOf, type Outlook } from './outlook';
import { FactReader } from './replay/facts';
import type { TurnSpan } from './review-shapes';
import { headingAfter, startOfTurn, topicOf, type Heading } from './timeline/headings';
import { returnsTo, undoneIn } from './timeline/line-of-play';

export interface Dated {
  seq: number;
  turn: number;
}

/** The teams that the models in a fact belonged to at that moment. A model with no team stands for itself. */
interface Teams {
  Attacked: { byUnit: string; targetUnit: string | null; actingUnit: string };
  Moved: { unit: string };
  Harmed: { unit: string };
  Lost: { unit: string };
  Morale: { unit: string | null };
}

export type DatedFact<Type extends Fact['type'] = Fact['type']> = {
  [Each in Type]: OfType<Fact, Each> & Dated & (Each extends keyof Teams ? Teams[Each] : unknown);
}[Type];

/** One pulse, activation or other part of a turn, with how the sides stood at each end of it. */
export interface Passage {
  heading: Heading;
  from: number;
  before: Outlook;
  after: Outlook;
  facts: DatedFact[];
}

export interface Reading extends Dated {
  measures: Measure[];
  resources: Measure[];
  prospects: BySide<number>;
  chance: number;
}

/** All that the analysis needs of a log, with what was taken back left out. */
export interface Chronicle<G extends Game = Game> {
  last: Battle<G>;
  takenBack: number;
  turns: TurnSpan[];
  passages: Passage[];
  facts: DatedFact[];
  /** One for each entry from the start of play, and one as each turn ends, which may be within an entry. */
  readings: Reading[];
}

export function factsOfType<Type extends Fact['type']>(
  facts: readonly DatedFact[],
  type: Type,
): DatedFact<Type>[] {
  return facts.filter((fact) => fact.type === type) as DatedFact<Type>[];
}

function dated<G extends Game>(
  { review }: Ruleset<G>,
  state: G['state'],
  fact: Fact,
  when: Dated,
): DatedFact {
  const teamOf = (id: string): string => review.organisation?.teamOf(state, id) ?? id;
  switch (fact.type) {
    case 'Attacked': {
      const { by, target } = fact;
      const actingUnit = review.organisation?.actsWith(state, by) ?? by;
      return { ...fact, ...when, byUnit: teamOf(by), targetUnit: target && teamOf(target), actingUnit };
    }
    case 'Moved':
    case 'Harmed':
    case 'Lost':
      return { ...fact, ...when, unit: teamOf(fact.piece) };
    case 'Morale':
      return { ...fact, ...when, unit: fact.piece && teamOf(fact.piece) };
    default:
      return { ...fact, ...when };
  }
}

/** Folds a log once, pausing after each entry. */
export function* chronicleSteps<G extends Game>(
  ruleset: Ruleset<G>,
  entries: readonly Entry[],
): Steps<Chronicle<G>> {
  const { review } = ruleset;
  const undone = undoneIn(entries);
  const reader = new FactReader(ruleset, 'umpire');
  const [turns, passages, readings]: [TurnSpan[], Passage[], Reading[]] = [[], [], []];
  let seq = 1;
  let state: G['state'] = undefined;

  // Weighing a position is most of the work, and a passage often begins where the last reading was taken.
  let weighed: { state: G['state']; outlook: Outlook } | undefined;
  function outlookNow(): Outlook {
    if (!weighed || weighed.state !== state) weighed = { state, outlook: outlookOf(ruleset, state) };
    return weighed.outlook;
  }

  function comeUnder(heading: Heading, from: number): void {
    const open = passages.at(-1);
    if (heading === open?.heading) return;
    const outlook = outlookNow();
    if (open) open.after = outlook;
    passages.push({ heading, from, before: outlook, after: outlook, facts: [] });
    if (heading.turn === open?.heading.turn) return;
    if (readings.length > 0) readings.push(takeReading());
    turns.push({ turn: heading.turn, from, to: from });
  }

  const steps = replaySteps(ruleset, entries, undefined, (event, battle) => {
    const facts = reader.read(event, battle);
    if (undone.has(seq)) return;
    state ??= battle.position.game;
    const heading = passages.at(-1)?.heading ?? startOfTurn(ruleset.moment(state).turn);
    const turn = turns.at(-1);
    if (turn) turn.to = seq;
    comeUnder(headingAfter(heading, topicOf(ruleset, event)), seq);
    const passage = passages.at(-1) as Passage;
    for (const fact of facts)
      passage.facts.push(dated(ruleset, state, fact, { seq, turn: passage.heading.turn }));
    state = battle.position.game;
  });

  function takeReading(): Reading {
    const [measures, resources] = [review.measures(state), review.resources(state)];
    const [prospects, { chance }] = [review.prospects(state), outlookNow()];
    return { seq, turn: turns.at(-1)?.turn ?? 0, measures, resources, prospects, chance };
  }

  for (const { entry, battle } of steps) {
    reader.endEntry();
    const isLast = seq === entries.length;
    if (isLast || (!undone.has(seq) && battle.phase !== 'seating' && returnsTo(entry) === undefined)) {
      const { turn } = ruleset.moment(state);
      // A game need not have an event for the start of a turn.
      if (turn !== turns.at(-1)?.turn && battle.phase === 'playing') comeUnder(startOfTurn(turn), seq);
      readings.push(takeReading());
    }
    if (isLast) {
      (passages.at(-1) as Passage).after = outlookNow();
      const facts = passages.flatMap((passage) => passage.facts);
      return { last: battle, takenBack: undone.size, turns, passages, readings, facts };
    }
    seq += 1;
    yield;
  }
  throw new Error('There are no entries to review.');
}
