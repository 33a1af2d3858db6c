import type { Answer, Ask, Question } from '../contract/questions';
import { isRefusal } from '../contract/refusal';
import type { Game, Ruleset } from '../contract/ruleset';
import type { Side } from '../contract/seats';
import { diceFrom, type Dice, type Fall, type RollRequest } from '../dice/roll';
import type { Battle } from '../log/battle';
import { playerOf, type Entry } from '../log/entry';
import { distinct } from '../support/lists';
import { problemWithAnswer, repliesTo } from './answers';
import { diceFieldFor, fallOf } from './dice-questions';
import { decideWithAwayOrders } from './away-orders';
import { isCommonEvent } from './event-kinds';

/** An order of the log, ready to be carried out again on other dice. */
export interface Reroll<G extends Game> {
  /** The sides that rolled for it. */
  rollers: Side[];
  /** The state that it leads to. A side's dice can be `kept` as they fell. */
  play(dice: Dice, kept?: Side): G['state'];
  /** Gives a further order from such a state, with whatever a real table is asked as suggested. */
  goOn(state: G['state'], side: Side, order: G['order'], dice: Dice): G['state'];
}

const AS_SUGGESTED: Answer = { replies: [] };

const keyOf = ({ title, fields }: Question): string =>
  [title, ...fields.map(({ label }) => label)].join('\n');

/** Counts say nothing of a handful of another size, or of one in which other faces matter. */
function isSameHandful(a: RollRequest, b: RollRequest): boolean {
  return a.count === b.count && JSON.stringify(a.counts?.()) === JSON.stringify(b.counts?.());
}

/** For the entry that completes an order which rolled dice. What the players measured stays as they said. */
export function rerollOf<G extends Game>(
  ruleset: Ruleset<G>,
  battle: Battle<G>,
  entry: Entry,
): Reroll<G> | undefined {
  const { setup, position } = battle;
  const { game, suspended } = position;
  const side = playerOf(entry) && (suspended?.side ?? playerOf(entry));
  const order = ruleset.schemas.order.safeParse(suspended?.order ?? entry.order).data;
  const answers = [...(suspended?.answers ?? []), ...entry.answers];
  const draws = [...(suspended?.draws ?? []), ...entry.draws];
  if (!side || !order || draws.length + answers.length === 0) return undefined;

  const measured = new Map<string, Answer>();
  const fallen: { request: RollRequest; fall: Fall }[] = [];
  function carryOut(state: G['state'], by: Side, given: G['order'], dice: Dice, ask: Ask): G['state'] {
    const world = { dice, battlefield: ruleset.battlefield(state, ask) };
    const from = { ...battle, position: { ...position, game: state } };
    const events = decideWithAwayOrders(ruleset, from, { side: by, order: given }, world);
    if (isRefusal(events)) return state;
    return events.reduce((now, event) => (isCommonEvent(event) ? now : ruleset.evolve(now, event)), state);
  }
  const asBefore: Ask = (question) => {
    const answer = measured.get(keyOf(question));
    return repliesTo(question, answer && !problemWithAnswer(question, answer) ? answer : AS_SUGGESTED);
  };

  // One pass as it was played tells which answer and which faces belong to what. Earlier rules may have rolled others.
  let fits = true;
  const asRolled = diceFrom((request) => {
    const isTyped = setup.dice === 'typed' && (setup.table === 'real' || !request.secret);
    const typed = isTyped ? fallOf(diceFieldFor(request), answers.shift()?.replies[0]) : undefined;
    const fall = typed ?? draws.shift()?.faces;
    fits &&= !Array.isArray(fall) || fall.length === request.count;
    fits &&= fall !== undefined;
    if (!fits || !fall) return Array<number>(request.count).fill(1);
    fallen.push({ request, fall });
    return fall;
  });
  const after = carryOut(game, side, order, asRolled, (question) => {
    measured.set(keyOf(question), answers.shift() ?? AS_SUGGESTED);
    return asBefore(question);
  });
  if (!fits || after === game || fallen.length === 0) return undefined;

  function keeping(kept: Side, dice: Dice): Dice {
    const left = fallen.filter(({ request }) => request.side === kept);
    return diceFrom((request) => {
      const at = left.findIndex((each) => request.side === kept && each.request.purpose === request.purpose);
      const [same] = at < 0 ? [] : left.splice(at, 1);
      const fresh = dice.roll(request).faces;
      const fall = same?.fall ?? [];
      if (Array.isArray(fall)) return fresh.map((face, index) => fall[index] ?? face);
      return same && isSameHandful(same.request, request) ? fall : fresh;
    });
  }
  return {
    rollers: distinct(fallen.map(({ request }) => request.side)),
    play: (dice, kept) => carryOut(game, side, order, kept ? keeping(kept, dice) : dice, asBefore),
    goOn: (state, by, next, dice) => carryOut(state, by, next, dice, asBefore),
  };
}
