import { Injectable } from '@nestjs/common';
import type { Seat } from '@sandtable/battle';
import type { Caller } from '@sandtable/server-identity';
import { conflict, failed, notFound, type Failure } from '@sandtable/server-platform';
import { actingSeat } from '../access/access';
import { RuleRunner } from '../rules/rule-runner';
import { States } from '../referee/states';
import { BattleViews } from './battle-views';
import type { BattleRecord } from '../store/battle-store';
import type { Candidates, Route } from './candidates.shapes';

const REAL_TABLE = conflict('real-table', 'On a real table only the players can see what is legal.');

/** What a third party's bot chooses from. It starts from the seat's view, so it can betray nothing hidden. */
@Injectable()
export class CandidateOrders {
  constructor(
    private readonly states: States,
    private readonly views: BattleViews,
    private readonly rules: RuleRunner,
  ) {}

  async of(
    caller: Caller,
    record: BattleRecord,
    wanted?: Seat,
    route?: Route,
  ): Promise<Candidates | Failure> {
    const seat = actingSeat(caller, record, wanted);
    if (failed(seat)) return seat;
    if (record.terms.table === 'real') return REAL_TABLE;
    const battle = await this.states.at(record, record.seq);
    const { seq, game: view, prompts: all } = await this.views.stateOf(record, battle, seat);
    // The umpire's view has both sides' prompts.
    const prompts = all.filter((prompt) => prompt.seat === seat);
    const input = {
      view,
      prompts,
      destination: route && { unit: route.unit, to: { x: route.x, y: route.y } },
    };
    const kind = route ? `${seat} routes` : seat;
    const choices =
      prompts.length > 0 ? await this.rules.run(record, { name: 'candidates', kind, battle, input }) : [];
    if (route && choices.length === 0) {
      const known = await this.rules.run(record, { name: 'sketch', kind: seat, battle, input: { view } });
      if (![...known.forces, ...known.formations].some(({ id }) => id === route.unit))
        return notFound('unit');
    }
    return { seq, seat, choices };
  }
}
