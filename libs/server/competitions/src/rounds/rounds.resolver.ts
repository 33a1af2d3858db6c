import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { ExpectedRevision, type Expected } from '../../../platform/src/common/revisions';
import { CheckedArgs } from '../../../platform/src/graphql/arguments';
import { Allow } from '../../../identity/src/permissions';
import { Desk, type Answer } from '../desk';
import { competitionEntrant, competitionOrganiser } from '../permissions';
import { PARTS, unlessEdited } from '../revisions';
import { Visiting, type Visit } from '../visit';
import { discard, moveGame, swap, swapSides } from './drafts';
import { setHalfPointBye } from './half-point-byes';
import { Pairing } from './pairing.service';
import { issueChallenge, publish } from './publishing';
import * as shapes from './rounds.shapes';
import type {
  Discard,
  HalfPointBye,
  PairingRequest,
  Schedule,
  TableMove,
  TieOrder,
  TimerRequest,
} from './rounds.shapes';
import { settleTie } from './ties';
import { schedule, setTimer } from './timing';

@Resolver()
export class RoundsResolver {
  constructor(
    private readonly pairing: Pairing,
    private readonly desk: Desk,
  ) {}

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  pairRound(
    @Visiting() visit: Visit,
    @CheckedArgs(shapes.pairingRequestSchema) request: PairingRequest,
  ): Answer {
    return this.pairing.pair(visit, request);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  repairRound(
    @Visiting() visit: Visit,
    @CheckedArgs(shapes.pairingRequestSchema) request: PairingRequest,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.pairing.repair(visit, request, expected);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  discardRound(
    @Visiting() visit: Visit,
    @CheckedArgs(shapes.discardSchema) request: Discard,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.desk.change(visit, unlessEdited(PARTS.pairings(request.round), expected, discard(request)));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  swapPlayers(
    @Visiting() visit: Visit,
    @Args('round') round: number,
    @Args('first') one: string,
    @Args('second') other: string,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.desk.change(visit, unlessEdited(PARTS.pairings(round), expected, swap(round, one, other)));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  swapSides(
    @Visiting() visit: Visit,
    @Args('game') game: string,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.desk.change(visit, unlessEdited(PARTS.pairingsAround(game), expected, swapSides(game)));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  moveGame(
    @Visiting() visit: Visit,
    @CheckedArgs(shapes.tableMoveSchema) move: TableMove,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.desk.change(visit, unlessEdited(PARTS.pairingsAround(move.game), expected, moveGame(move)));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  publishRound(
    @Visiting() visit: Visit,
    @Args('round') round: number,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.desk.change(visit, unlessEdited(PARTS.pairings(round), expected, publish(round)));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  scheduleRound(
    @Visiting() visit: Visit,
    @CheckedArgs(shapes.scheduleSchema) times: Schedule,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.desk.change(visit, unlessEdited(PARTS.times(times.round), expected, schedule(times)));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  setHalfPointBye(
    @Visiting() visit: Visit,
    @CheckedArgs(shapes.halfPointByeSchema) bye: HalfPointBye,
  ): Answer {
    return this.desk.change(visit, setHalfPointBye(bye));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  settleTie(@Visiting() visit: Visit, @CheckedArgs(shapes.tieOrderSchema) { entrants }: TieOrder): Answer {
    return this.desk.change(visit, settleTie(entrants));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  setRoundTimer(
    @Visiting() visit: Visit,
    @CheckedArgs(shapes.timerRequestSchema) request: TimerRequest,
  ): Answer {
    return this.desk.change(visit, setTimer(request));
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  challenge(@Visiting() visit: Visit, @Args('opponent') opponent: string): Answer {
    return this.desk.change(visit, issueChallenge(opponent));
  }
}
