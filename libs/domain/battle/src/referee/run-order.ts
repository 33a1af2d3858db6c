import type { Answer, Ask, Question } from '../contract/questions';
import { isRefusal, refuse, type Refusal } from '../contract/refusal';
import type { Game, Ruleset } from '../contract/ruleset';
import type { Side } from '../contract/seats';
import type { Typed } from '../contract/shapes';
import { diceFrom, FACES, type RollRequest } from '../dice/roll';
import type { Draw, DrawDice } from '../dice/stream';
import type { Battle } from '../log/battle';
import { problemWithAnswer, repliesTo } from './answers';

/** What goes into an entry. */
export interface Ruling {
  events: Typed[];
  answers?: Answer[];
  draws?: Draw[];
}

/** Nothing is stored: the seat sends the same order again, with one more answer. */
export interface Unanswered {
  question: Question;
}

/** Unwinds the rules from the point where they lack an answer. */
class Halt extends Error {
  constructor(readonly reason: Question | Refusal) {
    super('The rules need an answer.');
  }
}

const TEST_WORDS = { atLeast: 'or more', atMost: 'or less' };

function diceQuestion({ side, purpose, die, count, needs }: RollRequest): Question {
  const handful = count === 1 ? '1 die' : `${count} dice`;
  const goal =
    needs && (needs.test === 'below' ? `under ${needs.target}` : `${needs.target} ${TEST_WORDS[needs.test]}`);
  const label = goal ? `${handful}, ${goal}` : handful;
  return {
    seat: side,
    title: purpose,
    fields: [{ type: 'DiceField', name: 'dice', label, count, ...FACES[die] }],
  };
}

/**
 * Runs `decide` for a new order, or runs a suspended one again from its start with the answers and dice
 * that it has had so far. That is how rules can ask a question without knowing that anybody must wait.
 */
export function runOrder<G extends Game>(
  ruleset: Ruleset<G>,
  battle: Battle<G>,
  given: { side: Side; order: Typed; answers: Answer[] },
  drawDice: DrawDice,
): Ruling | Unanswered | Refusal {
  const { game, suspended } = battle.position;
  const past = { answers: [...(suspended?.answers ?? [])], draws: [...(suspended?.draws ?? [])] };
  const answers: Answer[] = [];
  const draws: Draw[] = [];
  let hasRolled = false;

  const ask: Ask = (question) => {
    const old = past.answers.shift();
    if (old) return repliesTo(question, old);
    // An answer sent ahead of a roll is not used: refusing it would show the roll.
    const answer = hasRolled || question.seat !== given.side ? undefined : given.answers[answers.length];
    if (!answer) throw new Halt(question);
    const problem = problemWithAnswer(question, answer);
    if (problem) throw new Halt(refuse('impossible-answer', 'real-tables', problem));
    answers.push(answer);
    return repliesTo(question, answer);
  };

  const dice = diceFrom((request) => {
    const wasAnswered = past.answers.length > 0;
    const isTyped = battle.setup.dice === 'typed' && !request.secret;
    const typed = isTyped ? ask(diceQuestion(request)).faces('dice') : undefined;
    if (typed) {
      hasRolled ||= !wasAnswered;
      return typed;
    }
    const old = past.draws.shift();
    if (old) return old.faces;
    const draw = drawDice(request.die, request.count, request.secret ?? false);
    draws.push(draw);
    hasRolled = true;
    return draw.faces;
  });

  const { side, order } = suspended ?? given;
  try {
    const events = ruleset.decide(game, side, order, { dice, battlefield: ruleset.battlefield(game, ask) });
    if (!isRefusal(events)) return { events, answers, draws };
    if (hasRolled || suspended) throw new Error(`${order.type} was refused too late: ${events.message}`);
    return events;
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    if (isRefusal(error.reason)) return error.reason;
    const question = error.reason;
    if (!hasRolled && !suspended && question.seat === side) return { question };
    const asked = { type: 'QuestionAsked', side: question.seat, question };
    return { events: [asked], answers, draws };
  }
}
