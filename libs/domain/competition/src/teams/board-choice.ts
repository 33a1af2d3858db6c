// The captains' pairing. Each exchange pairs two boards: both teams put up a defender, both offer two attackers
// against the other's defender, and both pick one of the two that they were offered.
import { counted, type Random } from '@sandtable/battle';
import { GAME_SIDES } from '../model/side-names';
import type { GameSide } from '../model/competition';
import { refused, type Verdict } from '../model/verdict';

export type BySide<Value> = Record<GameSide, Value>;
/** The first team's player and the second's. Null where a team is short. */
export type Board = BySide<string | null>;
export type Chooser = 'captain' | 'organiser' | 'lot' | 'rules';
export type StepKind = 'defender' | 'attackers' | 'opponent';

export interface Choice {
  players: string[];
  by: Chooser;
}

/** What each team has chosen at each step. A step is secret until it has both choices. */
export type Choices = Partial<BySide<Choice>>[];

/** What one team is asked, with all that has been revealed in this exchange. It holds no secret. */
export interface Question {
  options: string[];
  count: number;
  chosenBy: Chooser | null;
  defender: string | null;
  attackers: string[];
}

export interface Step extends BySide<Question> {
  /** From 1. It counts the steps at which there was nothing to choose, too. */
  number: number;
  kind: StepKind;
}

export interface BoardChoice {
  boards: Board[];
  /** Null once every board is paired. */
  step: Step | null;
}

const OTHER = { first: 'second', second: 'first' } as const;
const ATTACKERS = 2;

export function bySide<Value>(valueOf: (side: GameSide) => Value): BySide<Value> {
  return { first: valueOf('first'), second: valueOf('second') };
}

export function boardsInOrder({ first, second }: BySide<string[]>): Board[] {
  return Array.from({ length: Math.max(first.length, second.length) }, (_, at) => ({
    first: first[at] ?? null,
    second: second[at] ?? null,
  }));
}

const without = (players: string[], gone: string[]): string[] => players.filter((id) => !gone.includes(id));

/** Where the pairing stands after these choices. */
export function boardChoice(lineups: BySide<string[]>, choices: Choices): BoardChoice {
  const boards: Board[] = [];
  let left = lineups;
  let number = 0;
  const fewestLeft = (): number => Math.min(left.first.length, left.second.length);

  // The last one or two of each team meet without an exchange. Only a team of two begins one with so few.
  while (fewestLeft() > (boards.length === 0 ? 1 : 2)) {
    const made: Record<StepKind, BySide<string[]>> = {
      defender: bySide(() => []),
      attackers: bySide(() => []),
      opponent: bySide(() => []),
    };
    for (const kind of ['defender', 'attackers', 'opponent'] as const) {
      const given = choices[number++];
      const questions = bySide((side): Question => {
        const options =
          kind === 'opponent' ? made.attackers[OTHER[side]] : without(left[side], made.defender[side]);
        const count = Math.min(options.length, kind === 'attackers' ? ATTACKERS : 1);
        return {
          options,
          count,
          chosenBy: options.length === count ? 'rules' : (given?.[side]?.by ?? null),
          defender: made.defender[side][0] ?? null,
          attackers: made.attackers[side],
        };
      });
      if (GAME_SIDES.some((side) => !questions[side].chosenBy))
        return { boards, step: { number, kind, ...questions } };
      made[kind] = bySide((side) => given?.[side]?.players ?? questions[side].options);
    }
    const { defender, attackers, opponent } = made;
    boards.push(
      ...boardsInOrder({
        first: [...defender.first, ...opponent.second],
        second: [...opponent.first, ...defender.second],
      }),
    );
    const rest = bySide((side) => without(left[side], [...defender[side], ...opponent[OTHER[side]]]));
    // The refused attackers come first, so that at the end they meet each other.
    left = bySide((side) => [
      ...rest[side].filter((id) => attackers[side].includes(id)),
      ...without(rest[side], attackers[side]),
    ]);
  }
  return { boards: [...boards, ...boardsInOrder(left)], step: null };
}

function withChoice(choices: Choices, step: number, side: GameSide, choice: Choice): Choices {
  const earlier = Array.from({ length: step - 1 }, (_, at) => choices[at] ?? {});
  return [...earlier, { ...choices[step - 1], [side]: choice }];
}

/** Makes or changes a team's choice. The step is named, so that a late change cannot answer the next question. */
export function choose(
  lineups: BySide<string[]>,
  choices: Choices,
  { step: number, side, players, by }: Choice & { step: number; side: GameSide },
): Verdict<Choices> {
  const { step } = boardChoice(lineups, choices);
  if (step?.number !== number)
    return refused('settled', 'Both choices were in, so the pairing has moved on. Look at it again.');
  const { options, count, chosenBy } = step[side];
  if (chosenBy === 'rules') return refused('notAllowed', 'This team has nothing to choose at this step.');
  if (chosenBy === 'captain' && by !== 'captain')
    return refused('notAllowed', 'The captain has chosen, and only they can change it.');
  const chosen = options.filter((id) => players.includes(id));
  if (players.length !== count || chosen.length !== count)
    return refused('notAllowed', `Choose ${counted(count, 'player')} from those on offer.`);
  return { ok: true, value: withChoice(choices, number, side, { players: chosen, by }) };
}

export function shuffled(players: string[], random: Random): string[] {
  const pool = [...players];
  return players.flatMap(() => pool.splice(random.below(pool.length), 1));
}

/** The boards when every choice that is still owed is drawn by lot. One that has been made stands. */
export function finishedByLot(lineups: BySide<string[]>, choices: Choices, random: Random): Board[] {
  const { boards, step } = boardChoice(lineups, choices);
  if (!step) return boards;
  const side = step.first.chosenBy ? 'second' : 'first';
  const players = shuffled(step[side].options, random).slice(0, step[side].count);
  return finishedByLot(lineups, withChoice(choices, step.number, side, { players, by: 'lot' }), random);
}
