import { Controller, Param } from '@nestjs/common';
import { resultSchema, type Result } from '@sandtable/competition';
import { Allow } from '@sandtable/server-identity';
import { CheckedBody, editQuerySchema, notFound, Operation, type Failure } from '@sandtable/server-platform';
import { Requested, type CompetitionRequest } from '../access/competition-request';
import { competitionEntrant, competitionOrganiser } from '../access/permissions';
import { CompetitionsService, partOf } from '../core/competitions.service';
import type { Change } from '../model/change';
import { PARTS, unlessEdited } from '../model/revisions';
import { keySchema } from '../views/competition.shapes';
import { gameViewSchema, type GameView } from '../views/round.shapes';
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
import { sourceOf } from '../views/competition-view';
import { gameViewOf } from '../views/game-view';

const GAME = '/api/v1/competitions/:id/games/:game';
const BY_PLAYER = { query: keySchema };
const ANSWERS: Parameters<typeof Operation>[2] = {
  answer: gameViewSchema,
  failures: ['Conflict', 'NotFound', 'Forbidden'],
};

@Controller()
export class ResultsController {
  constructor(private readonly competitions: CompetitionsService) {}

  @Operation(`POST ${GAME}/report`, 'A player reports a result, which counts once their opponent agrees.', {
    ...ANSWERS,
    ...BY_PLAYER,
    body: reportSchema,
  })
  @Allow(competitionEntrant, { scope: 'play' })
  reportResult(
    @Requested() request: CompetitionRequest,
    @Param('game') game: string,
    @CheckedBody() result: Report,
  ): Promise<GameView | Failure> {
    return this.after(request, game, report(game, result));
  }

  @Operation(`POST ${GAME}/confirmation`, 'The opponent agrees to the report, which they repeat.', {
    ...ANSWERS,
    ...BY_PLAYER,
    body: resultSchema,
  })
  @Allow(competitionEntrant, { scope: 'play' })
  confirmResult(
    @Requested() request: CompetitionRequest,
    @Param('game') game: string,
    @CheckedBody() result: Result,
  ): Promise<GameView | Failure> {
    return this.after(request, game, confirm(game, result));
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
    @Requested() request: CompetitionRequest,
    @Param('game') game: string,
    @CheckedBody() why: Dispute,
  ): Promise<GameView | Failure> {
    return this.after(request, game, dispute(game, why));
  }

  @Operation(`PUT ${GAME}/result`, 'An organiser enters, corrects or clears a result.', {
    ...ANSWERS,
    query: editQuerySchema,
    body: rulingSchema,
  })
  @Allow(competitionOrganiser, { scope: 'organise' })
  ruleResult(
    @Requested() request: CompetitionRequest,
    @Param('game') game: string,
    @CheckedBody() ruling: Ruling,
  ): Promise<GameView | Failure> {
    return this.after(
      request,
      game,
      unlessEdited(PARTS.result(game), request.expected, ruleOn(game, ruling)),
    );
  }

  private after(request: CompetitionRequest, id: string, change: Change): Promise<GameView | Failure> {
    // The standings are not read, so they need not be worked out.
    return partOf(this.competitions.change({ ...request, defers: true }, change), (view) => {
      const source = sourceOf(view);
      const game = source.competition.games.findLast((each) => each.id === id);
      const isSeen = game && (source.viewer.isOrganiser || game.round <= view.currentRound);
      return isSeen ? gameViewOf(source, game) : notFound('game');
    });
  }
}
