import { Injectable } from '@nestjs/common';
import { groupBy } from '@sandtable/battle';
import type { Competition } from '@sandtable/competition';
import { Cache, Workers } from '@sandtable/server-platform';
import type { LoadedCompetition } from '../model/loaded-competition';
import {
  standingsAndFixtures,
  standingsAndFixturesJob,
  type StandingsAndFixtures,
} from './standings-and-fixtures';
import type { SharedCompetition } from '../store/competition-cache';

/** So few entrants and games take a millisecond or two, and a club's pages need not wait for a worker thread. */
const SLIGHT = 500;

/** Roughly how many games there are to draw up. Other formats are paired a round at a time. */
function gamesToDraw({ record: { settings }, format, contenders }: LoadedCompetition): number {
  if (!format.hasFixtures) return 0;
  const divisions = groupBy(contenders, ({ division }) => (format.hasDivisions ? division : 1));
  return [...divisions.values()].reduce((sum, { length }) => sum + (settings.legs * length ** 2) / 2, 0);
}

/** With only the first so many rounds. */
function modelsOf(
  competition: LoadedCompetition,
  rounds: number,
): Parameters<typeof standingsAndFixtures>[0] {
  const cut = (model: Competition): Competition => ({ ...model, rounds: model.rounds.slice(0, rounds) });
  return {
    competition: cut(competition.model),
    teams: competition.teamRules ? cut(competition.paired) : undefined,
  };
}

/** A large competition's fixtures and standings are slow to work out, so that is done only when their grounds change. */
@Injectable()
export class StandingsCache {
  private readonly known = new Cache<StandingsAndFixtures>('standings');

  constructor(private readonly workers: Workers) {}

  of({ competition, grounds }: SharedCompetition): Promise<StandingsAndFixtures> {
    return this.fetch(grounds.standings, competition, Infinity);
  }

  beforeLatestRound({ competition, grounds }: SharedCompetition): Promise<StandingsAndFixtures> {
    return this.fetch(grounds.earlierStandings, competition, competition.record.currentRound - 1);
  }

  private fetch(key: string, competition: LoadedCompetition, rounds: number): Promise<StandingsAndFixtures> {
    const { id, clubId } = competition.record;
    return this.known.fetch(key, async () =>
      competition.entrants.length + competition.games.length + gamesToDraw(competition) <= SLIGHT
        ? standingsAndFixtures(modelsOf(competition, rounds))
        : this.workers.run(standingsAndFixturesJob, { owners: [clubId, id] }, modelsOf(competition, rounds)),
    );
  }
}
