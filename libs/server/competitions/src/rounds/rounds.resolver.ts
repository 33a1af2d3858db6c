import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { Allow } from '@sandtable/server-identity';
import { CheckedArgs, ExpectedRevision, type Expected } from '@sandtable/server-platform';
import { Requested, type CompetitionRequest } from '../access/competition-request';
import { competitionEntrant, competitionOrganiser } from '../access/permissions';
import { CompetitionsService, type Answer } from '../core/competitions.service';
import { PARTS, unlessEdited } from '../model/revisions';
import { discard, moveGame, swap, swapSides } from './drafts';
import { setHalfPointBye } from './half-point-byes';
import { PairingService } from './pairing.service';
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
    private readonly pairing: PairingService,
    private readonly competitions: CompetitionsService,
  ) {}

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  pairRound(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.pairingRequestSchema) input: PairingRequest,
  ): Answer {
    return this.pairing.pair(request, input);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  repairRound(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.pairingRequestSchema) input: PairingRequest,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.pairing.repair(request, input, expected);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  discardRound(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.discardSchema) input: Discard,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.competitions.change(
      request,
      unlessEdited(PARTS.pairings(input.round), expected, discard(input)),
    );
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  swapPlayers(
    @Requested() request: CompetitionRequest,
    @Args('round') round: number,
    @Args('first') one: string,
    @Args('second') other: string,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.competitions.change(
      request,
      unlessEdited(PARTS.pairings(round), expected, swap(round, one, other)),
    );
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  swapSides(
    @Requested() request: CompetitionRequest,
    @Args('game') game: string,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.competitions.change(
      request,
      unlessEdited(PARTS.pairingsAround(game), expected, swapSides(game)),
    );
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  moveGame(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.tableMoveSchema) move: TableMove,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.competitions.change(
      request,
      unlessEdited(PARTS.pairingsAround(move.game), expected, moveGame(move)),
    );
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  publishRound(
    @Requested() request: CompetitionRequest,
    @Args('round') round: number,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.competitions.change(request, unlessEdited(PARTS.pairings(round), expected, publish(round)));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  scheduleRound(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.scheduleSchema) times: Schedule,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.competitions.change(
      request,
      unlessEdited(PARTS.times(times.round), expected, schedule(times)),
    );
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  setHalfPointBye(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.halfPointByeSchema) bye: HalfPointBye,
  ): Answer {
    return this.competitions.change(request, setHalfPointBye(bye));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  settleTie(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.tieOrderSchema) { entrants }: TieOrder,
  ): Answer {
    return this.competitions.change(request, settleTie(entrants));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  setRoundTimer(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.timerRequestSchema) input: TimerRequest,
  ): Answer {
    return this.competitions.change(request, setTimer(input));
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  challenge(@Requested() request: CompetitionRequest, @Args('opponent') opponent: string): Answer {
    return this.competitions.change(request, issueChallenge(opponent));
  }
}
