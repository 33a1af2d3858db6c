import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { ExpectedRevision, type Expected } from '../../../platform/src/common/revisions';
import { CheckedArgs, CheckedInput } from '../../../platform/src/graphql/arguments';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import { Allow } from '../../../identity/src/permissions';
import { Desk, type Answer } from '../desk';
import { competitionEntrant, competitionMember, competitionOrganiser } from '../permissions';
import { PARTS, unlessEdited } from '../revisions';
import { Visiting, type Visit } from '../visit';
import * as entrants from './entrants';
import { Entry } from './entry.service';
import * as shapes from './entry.shapes';
import type { Divisions, EntrantChange, Entries, SignUp } from './entry.shapes';

@Resolver()
export class EntryResolver {
  constructor(
    private readonly entry: Entry,
    private readonly desk: Desk,
  ) {}

  @Mutation()
  @Allow(competitionMember, { scope: 'play' })
  enterCompetition(
    @Who() caller: Caller,
    @Args('competition') id: string,
    @CheckedArgs(shapes.signUpSchema) details: SignUp,
  ): Answer {
    return this.entry.signUp(caller, id, details);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  enterPlayers(@Visiting() visit: Visit, @CheckedInput(shapes.entriesSchema) entries: Entries): Answer {
    return this.entry.enter(visit, entries);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  updateEntrant(
    @Visiting() visit: Visit,
    @Args('entrant') entrant: string,
    @CheckedInput(shapes.entrantChangeSchema) change: EntrantChange,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.desk.change(
      visit,
      unlessEdited(PARTS.entrant(entrant), expected, (sheet) =>
        entrants.changeEntrant(sheet, entrant, change),
      ),
    );
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  splitIntoDivisions(
    @Visiting() visit: Visit,
    @CheckedArgs(shapes.divisionsSchema) { count }: Divisions,
  ): Answer {
    return this.desk.change(visit, (sheet) => entrants.divide(sheet, count));
  }

  @Mutation()
  @Allow(competitionEntrant, competitionOrganiser, { scope: ['play', 'organise'] })
  dropEntrant(@Visiting() visit: Visit, @Args('entrant') entrant: string): Answer {
    return this.desk.change(visit, entrants.drop(entrant));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  returnEntrant(@Visiting() visit: Visit, @Args('entrant') entrant: string): Answer {
    return this.desk.change(visit, entrants.bringBack(entrant));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  setCheckInOpen(@Visiting() visit: Visit, @Args('open') isOpen: boolean): Answer {
    return this.desk.change(visit, entrants.setCheckIn(isOpen));
  }

  @Mutation()
  @Allow(competitionEntrant, competitionOrganiser, { scope: ['play', 'organise'] })
  checkIn(
    @Visiting() visit: Visit,
    @Args('entrant') entrant: string,
    @Args('present') isPresent: boolean,
  ): Answer {
    return this.desk.change(visit, entrants.checkIn(entrant, isPresent));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  dropAbsent(@Visiting() visit: Visit): Answer {
    return this.desk.change(visit, entrants.dropAbsent);
  }
}
