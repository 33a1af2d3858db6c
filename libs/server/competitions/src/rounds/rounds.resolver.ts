import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { Allow } from '@sandtable/server-identity';
import { CheckedArgs } from '@sandtable/server-platform';
import { Requested, type CompetitionRequest } from '../access/competition-request';
import { competitionEntrant, competitionOrganiser } from '../access/permissions';
import { CompetitionsService, type Answer } from '../core/competitions.service';
import { PARTS } from '../model/revisions';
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
  ): Answer {
    return this.pairing.repair(request, input);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  discardRound(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.discardSchema) input: Discard,
  ): Answer {
    return this.competitions.edit(request, PARTS.pairings(input.round), discard(input));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  swapPlayers(
    @Requested() request: CompetitionRequest,
    @Args('round') round: number,
    @Args('first') one: string,
    @Args('second') other: string,
  ): Answer {
    return this.competitions.edit(request, PARTS.pairings(round), swap(round, one, other));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  swapSides(@Requested() request: CompetitionRequest, @Args('game') game: string): Answer {
    return this.competitions.edit(request, PARTS.pairingsAround(game), swapSides(game));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  moveGame(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.tableMoveSchema) move: TableMove,
  ): Answer {
    return this.competitions.edit(request, PARTS.pairingsAround(move.game), moveGame(move));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  publishRound(@Requested() request: CompetitionRequest, @Args('round') round: number): Answer {
    return this.competitions.edit(request, PARTS.pairings(round), publish(round));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  scheduleRound(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(shapes.scheduleSchema) times: Schedule,
  ): Answer {
    return this.competitions.edit(request, PARTS.times(times.round), schedule(times));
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
