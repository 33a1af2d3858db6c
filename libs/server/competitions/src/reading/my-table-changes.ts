import { Injectable } from '@nestjs/common';
import { playersOf } from '@sandtable/competition';
import { Database, digest } from '@sandtable/server-platform';
import { isDeepStrictEqual } from 'node:util';
import { admit } from '../access/admitting';
import type { CompetitionRequest } from '../access/competition-request';
import { lineupsOf } from '../core/competition-notices';
import { CompetitionVersions } from '../core/competition-versions';
import { announcementsOf } from '../event-page/page-store';
import { listStateOf, publicArmyOf } from '../model/list-secrecy';
import type { EntrantRecord, LoadedCompetition } from '../model/loaded-competition';
import { teamOf } from '../model/teams';
import { ownEntrantIn } from '../model/viewer';
import { CompetitionCache, type SharedCompetition } from '../store/competition-cache';
import type { Version } from '../views/competition.shapes';
import { isMidRound, myStandingOf } from '../views/my-standing';
import { StandingsCache } from '../views/standings-cache';

/** The rows behind an entrant's own part: their entry, games, team and matches, and what shows of those in them. */
function rowsAbout(competition: LoadedCompetition, me: EntrantRecord): unknown[] {
  const { record, matches } = competition;
  const team = teamOf(competition, me.id);
  const mine = matches.filter(
    (match) =>
      (match.round === record.currentRound || match.choices) &&
      (match.first === team?.id || match.second === team?.id || lineupsOf(match).includes(me.id)),
  );
  const games = [...competition.gamesPlayedBy(me.id), ...mine.flatMap((match) => competition.gamesIn(match))];
  const lists = listStateOf(record);
  const others = [...games.flatMap(playersOf), ...(team?.members ?? [])].map((id) => {
    const other = competition.entrant(id);
    return [other.name, other.dropped, publicArmyOf(lists, other)];
  });
  return [me, mine, games, others];
}

/** Tells a player's phone of the changes that it would show, and of no others. */
@Injectable()
export class MyTableChanges {
  constructor(
    private readonly database: Database,
    private readonly versions: CompetitionVersions,
    private readonly cache: CompetitionCache,
    private readonly standings: StandingsCache,
  ) {}

  async follow(request: CompetitionRequest): Promise<AsyncIterable<Version>> {
    const admission = await admit(this.database.manager, request);
    let told: unknown;
    return this.versions.follow(request.id, async (version) => {
      const shared = await this.cache.atLeast(request.id, version);
      if (!shared) return undefined;
      const { competition } = shared;
      const me = ownEntrantIn(competition, request.caller, admission);
      const standing = await myStandingOf(this.standings, shared, me);
      const seen = [await this.forEverybody(shared), me && rowsAbout(competition, me), standing];
      if (isDeepStrictEqual(seen, told)) return undefined;
      told = seen;
      return competition.record.version;
    });
  }

  /** A digest of what every phone shows. On a ladder, any change may alter whom one can challenge. */
  private forEverybody({ competition }: SharedCompetition): Promise<string> {
    const { record, format, published, teams, waiting } = competition;
    return competition.once('for everybody', async () =>
      digest(
        JSON.stringify([
          { ...record, version: format.hasChallenges && record.version },
          [published, teams, waiting, listStateOf(record).showsLists],
          !format.hasDeadlines && isMidRound(competition),
          await announcementsOf(this.database.manager, record.id),
        ]),
      ),
    );
  }
}
