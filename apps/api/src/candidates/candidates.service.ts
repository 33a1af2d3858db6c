import { Injectable } from '@nestjs/common';
import type { CommonOrder, CommonPrompt, PromptBase, Ruleset, Seat, Typed } from '@sandtable/battle';
import { actingSeat } from '../battles/access';
import { conflict, failed, type Failure } from '../common/failures';
import type { Caller } from '../guests/caller';
import { States } from '../log/states';
import { judgedBattle } from '../permissions';
import type { BattleState } from '../play/play.shapes';
import { Reports } from '../play/reports';
import type { Candidates } from './candidates.shapes';

const REAL_TABLE = conflict('real-table', 'On a real table only the players can see what is legal.');

/** Undefined for a prompt of the game's own. */
function commonAnswersTo(prompt: CommonPrompt): CommonOrder[] | undefined {
  switch (prompt.type) {
    case 'QuestionPrompt':
      // With no replies, the server rolls.
      return [{ type: 'Answer', replies: [] }];
    case 'ConfirmResultPrompt':
      return [{ type: 'ConfirmResult' }];
    case 'TakeBackPrompt':
      return [{ type: 'TakeBack', toSeq: prompt.toSeq }];
    case 'TakeBackRequestPrompt':
      return [true, false].map((accept) => ({ type: 'AnswerTakeBack', accept }));
    case 'DrawOfferPrompt':
      return [true, false].map((accept) => ({ type: 'AnswerDraw', accept }));
    default:
      return undefined;
  }
}

function candidatesIn(ruleset: Ruleset, { seq, prompts, game }: BattleState, seat: Seat): Candidates {
  const answersTo = (prompt: PromptBase): Typed[] =>
    commonAnswersTo(prompt as CommonPrompt) ?? ruleset.candidates(game, prompt);
  const own = prompts.filter((prompt) => prompt.seat === seat);
  return { seq, seat, choices: own.map((prompt) => ({ prompt, orders: answersTo(prompt) })) };
}

/** What a third party's bot chooses from. It starts from the seat's view, so it can betray nothing hidden. */
@Injectable()
export class CandidateOrders {
  /** They are costly, and a bot may ask again and again. */
  private readonly known = new WeakMap<BattleState, Candidates>();

  constructor(
    private readonly states: States,
    private readonly reports: Reports,
  ) {}

  async of(caller: Caller, battleId: string, wanted?: Seat): Promise<Candidates | Failure> {
    const record = judgedBattle(caller, battleId);
    const seat = actingSeat(caller, record, wanted);
    if (failed(seat)) return seat;
    if (record.terms.table === 'real') return REAL_TABLE;
    const state = this.reports.stateOf(record.ruleset, await this.states.at(record, record.seq), seat);
    const known = this.known.get(state);
    // Once a battle has closed, all its seats share one view.
    const candidates = known?.seat === seat ? known : candidatesIn(record.ruleset, state, seat);
    this.known.set(state, candidates);
    return candidates;
  }
}
