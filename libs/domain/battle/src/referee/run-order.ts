import { withStory } from '../audience/telling';
import type { Answer, Ask, Question, Replies } from '../contract/questions';
import { isRefusal, refuse, type Refusal } from '../contract/refusal';
import type { Game, Ruleset } from '../contract/ruleset';
import type { Side } from '../contract/seats';
import type { Typed } from '../contract/shapes';
import { diceFrom } from '../dice/roll';
import type { Draw, DrawDice } from '../dice/stream';
import type { Battle } from '../log/battle';
import { problemWithAnswer, repliesTo } from './answers';
import { diceQuestion } from './dice-questions';
import { decideWithAwayOrders } from './away-orders';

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

/** What a suspended order was told or rolled under earlier rules does not fit what these ask for. */
class Outdated extends Error {}

function anyNeedsConsent<G extends Game>(
  ruleset: Ruleset<G>,
  before: G['state'],
  events: G['event'][],
): boolean {
  let game = before;
  return events.some((event) => ruleset.needsConsent(event, (game = ruleset.evolve(game, event))));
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
  let hasShownSecret = false;
  const isReal = battle.setup.table === 'real';
  const isFromEarlierRules = suspended !== null && battle.setup.rulesVersion < ruleset.version;
  const witnessed: G['event'][] = [];
  const heard = { blue: 0, red: 0 };

  function answered(question: Question, answer: Answer): Replies {
    heard[question.seat] = witnessed.length;
    return repliesTo(question, answer);
  }

  const ask: Ask = (question, options) => {
    hasShownSecret ||= options?.showsSecret ?? false;
    const old = past.answers.shift();
    if (old && isFromEarlierRules && problemWithAnswer(question, old)) throw new Outdated();
    if (old) return answered(question, old);
    // An answer sent ahead of a roll is not used: refusing it would show the roll.
    const answer = hasRolled || question.seat !== given.side ? undefined : given.answers[answers.length];
    if (!answer) throw new Halt(question);
    const problem = problemWithAnswer(question, answer);
    if (problem) throw new Halt(refuse('impossible-answer', 'real-tables', problem));
    answers.push(answer);
    return answered(question, answer);
  };

  const dice = diceFrom((request) => {
    const wasAnswered = past.answers.length > 0;
    // On a map, stopping for a secret roll would betray the hidden unit that caused it.
    const isTyped = battle.setup.dice === 'typed' && (isReal || !request.secret);
    const typed = isTyped ? ask(diceQuestion(request)).dice('dice') : undefined;
    if (typed) {
      hasRolled ||= !wasAnswered;
      return typed;
    }
    const old = past.draws.shift();
    if (old && isFromEarlierRules && (old.die !== request.die || old.faces.length !== request.count))
      throw new Outdated();
    if (old) return old.faces;
    const draw = drawDice(request.die, request.count, request.secret ?? false);
    draws.push(draw);
    hasRolled = true;
    return draw.faces;
  });

  const { side, order } = suspended ?? given;
  try {
    const events = decideWithAwayOrders(ruleset, battle, suspended ?? given, {
      dice,
      battlefield: ruleset.battlefield(game, ask),
      witness: (event) => witnessed.push(event),
    });
    if (!isRefusal(events)) return { events, answers, draws };
    // Earlier rules may have begun an order that these forbid. None of it is in the state yet, so it is dropped.
    if (isFromEarlierRules) return { events: [], answers };
    if (hasRolled || suspended) throw new Error(`${order.type} was refused too late: ${events.message}`);
    return events;
  } catch (error) {
    if (error instanceof Outdated) return { events: [], answers };
    if (!(error instanceof Halt)) throw error;
    if (isRefusal(error.reason)) return error.reason;
    const { seat } = error.reason;
    // An order that can still be withdrawn must not tell what it would find on the map, even by finding nothing.
    const isStored =
      hasRolled ||
      hasShownSecret ||
      suspended !== null ||
      seat !== side ||
      (!isReal && anyNeedsConsent(ruleset, game, witnessed));
    const events = isStored || isReal ? witnessed : [];
    const question = withStory(ruleset, battle, error.reason, { events, heard: heard[seat] });
    if (!isStored) return { question };
    const asked = { type: 'QuestionAsked', side: question.seat, question };
    return { events: [asked], answers, draws };
  }
}
