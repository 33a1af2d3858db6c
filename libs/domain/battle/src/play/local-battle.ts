import type { Answer, Question } from '../contract/questions';
import type { Game, Ruleset } from '../contract/ruleset';
import type { Setup } from '../contract/scenario';
import { SIDES, type Seat } from '../contract/seats';
import type { Typed } from '../contract/shapes';
import type { Battle } from '../log/battle';
import type { Entry } from '../log/entry';
import { replay } from '../log/replay';
import { openBattle, submit, type ForkStart, type Submitted } from '../referee/submit';

/** A battle refereed in memory, with both sides seated: for simulations and tests. */
export class LocalBattle<G extends Game = Game> {
  readonly entries: Entry[];
  battle: Battle<G>;
  /** The time given to the next entry. It moves only when it is set. */
  now = 0;

  constructor(
    readonly ruleset: Ruleset<G>,
    setup: Setup<G['scenario'], G['pack']>,
    protected secret: string,
    fork?: ForkStart,
    /** Who holds both seats. By default each side has a person of its own. */
    person?: string,
  ) {
    const opened = openBattle(ruleset, setup, secret, this.now, fork);
    this.entries = opened.entries;
    this.battle = opened.battle;
    for (const side of SIDES)
      this.give(side, { type: 'ClaimSeat', person: person ?? side, contribution: side });
  }

  at(seq: number): Battle<G> {
    return replay(this.ruleset, this.entries.slice(0, seq));
  }

  give<Order extends Typed>(seat: Seat | null, order: Order, answers?: Answer[]): Submitted<G> {
    const { ruleset, battle, secret } = this;
    const earlier = (seq: number): Battle<G> => this.at(seq);
    const submitted = submit({ ruleset, battle, secret, earlier }, { seat, order, answers, at: this.now });
    if (submitted.status === 'accepted') {
      this.entries.push(...submitted.entries);
      this.battle = submitted.battle;
    }
    return submitted;
  }

  /** Gives an order again and again, with one more answer each time, until it is accepted or refused. */
  giveAnswering(seat: Seat, order: Typed, answerTo: (question: Question) => Answer): Submitted<G> {
    const answers: Answer[] = [];
    let submitted = this.give(seat, order);
    while (submitted.status === 'question') {
      answers.push(answerTo(submitted.question));
      submitted = this.give(seat, order, answers);
    }
    return submitted;
  }
}
