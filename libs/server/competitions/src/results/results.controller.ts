import { Controller, Param } from '@nestjs/common';
import { resultSchema, type Result } from '@sandtable/competition';
import { notFound, type Failure } from '../../../platform/src/common/failures';
import { editQuerySchema, ExpectedRevision, type Expected } from '../../../platform/src/common/revisions';
import { Allow } from '../../../identity/src/permissions';
import { CheckedBody, Operation } from '../../../platform/src/rest/operation';
import { Desk, partOf } from '../desk';
import { competitionEntrant, competitionOrganiser } from '../permissions';
import { keySchema } from '../reading/competition.shapes';
import { gameViewSchema, type GameView } from '../reading/round.shapes';
import { PARTS, unlessEdited } from '../revisions';
import type { Change } from '../store/change';
import { Visiting, type Visit } from '../visit';
import { confirm, dispute, report } from './reports';
import {
  disputeSchema,
  reportSchema,
  rulingSchema,
  type Dispute,
  type Report,
  type Ruling,
} from './results.shapes';
import { ruleOn } from './rulings';

const GAME = '/api/v1/competitions/:id/games/:game';
const BY_PLAYER = { query: keySchema };
const ANSWERS: Parameters<typeof Operation>[2] = {
  answer: gameViewSchema,
  failures: ['Conflict', 'NotFound', 'Forbidden'],
};

@Controller()
export class ResultsController {
  constructor(private readonly desk: Desk) {}

  @Operation(`POST ${GAME}/report`, 'A player reports a result, which counts once his opponent agrees.', {
    ...ANSWERS,
    ...BY_PLAYER,
    body: reportSchema,
  })
  @Allow(competitionEntrant, { scope: 'play' })
  reportResult(
    @Visiting() visit: Visit,
    @Param('game') game: string,
    @CheckedBody() result: Report,
  ): Promise<GameView | Failure> {
    return this.after(visit, game, report(game, result));
  }

  @Operation(`POST ${GAME}/confirmation`, 'The opponent agrees to the report, which he repeats.', {
    ...ANSWERS,
    ...BY_PLAYER,
    body: resultSchema,
  })
  @Allow(competitionEntrant, { scope: 'play' })
  confirmResult(
    @Visiting() visit: Visit,
    @Param('game') game: string,
    @CheckedBody() result: Result,
  ): Promise<GameView | Failure> {
    return this.after(visit, game, confirm(game, result));
  }

  @Operation(
    `POST ${GAME}/dispute`,
    'The opponent disagrees. The game waits until the two agree or an organiser rules.',
    {
      ...ANSWERS,
      ...BY_PLAYER,
      body: disputeSchema,
    },
  )
  @Allow(competitionEntrant, { scope: 'play' })
  disputeResult(
    @Visiting() visit: Visit,
    @Param('game') game: string,
    @CheckedBody() why: Dispute,
  ): Promise<GameView | Failure> {
    return this.after(visit, game, dispute(game, why));
  }

  @Operation(`PUT ${GAME}/result`, 'An organiser enters, corrects or clears a result.', {
    ...ANSWERS,
    query: editQuerySchema,
    body: rulingSchema,
  })
  @Allow(competitionOrganiser, { scope: 'organise' })
  ruleResult(
    @Visiting() visit: Visit,
    @Param('game') game: string,
    @CheckedBody() ruling: Ruling,
    @ExpectedRevision() expected: Expected,
  ): Promise<GameView | Failure> {
    return this.after(visit, game, unlessEdited(PARTS.result(game), expected, ruleOn(game, ruling)));
  }

  private after(visit: Visit, id: string, change: Change): Promise<GameView | Failure> {
    return partOf(
      this.desk.change(visit, change),
      ({ rounds }) => rounds.flatMap(({ games }) => games).find((game) => game.id === id) ?? notFound('game'),
    );
  }
}
