import { Injectable } from '@nestjs/common';
import type { Caller } from '../../../identity/src/guests/caller';
import { Desk, type Answer } from '../desk';
import { ClubRatings } from '../records/club-ratings';
import type { Visit } from '../visit';
import { enterOrBringBack, signUp } from './entering';
import type { Entries, SignUp } from './entry.shapes';

@Injectable()
export class Entry {
  constructor(
    private readonly desk: Desk,
    private readonly ratings: ClubRatings,
  ) {}

  async signUp(caller: Caller, id: string, details: SignUp): Answer {
    return this.desk.change({ id, caller }, signUp(caller, details, await this.ratings.forEntryTo(id)));
  }

  async enter(visit: Visit, { entrants }: Entries): Answer {
    const rated = await this.ratings.forEntryTo(visit.id);
    return this.desk.change(visit, enterOrBringBack(entrants, rated));
  }
}
