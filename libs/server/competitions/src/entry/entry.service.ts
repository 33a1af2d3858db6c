import { Injectable } from '@nestjs/common';
import type { Caller } from '@sandtable/server-identity';
import type { CompetitionRequest } from '../access/competition-request';
import { CompetitionsService, type Answer } from '../core/competitions.service';
import { ClubRatings } from '../ratings/club-ratings';
import { enterOrBringBack, signUp } from './entering';
import type { Entries, SignUp } from './entry.shapes';

@Injectable()
export class EntryService {
  constructor(
    private readonly competitions: CompetitionsService,
    private readonly ratings: ClubRatings,
  ) {}

  async signUp(caller: Caller, id: string, details: SignUp): Answer {
    return this.competitions.change(
      { id, caller },
      signUp(caller, details, await this.ratings.forEntryTo(id)),
    );
  }

  async enter(request: CompetitionRequest, { entrants }: Entries): Answer {
    const rated = await this.ratings.forEntryTo(request.id);
    return this.competitions.change(request, enterOrBringBack(entrants, rated));
  }
}
