import { Injectable } from '@nestjs/common';
import { formatsWhere } from '@sandtable/competition';
import { failed } from '@sandtable/server-platform';
import { CompetitionsService } from '../core/competitions.service';
import type { Change } from '../model/change';
import { PairingService } from './pairing.service';
import { publish } from './publishing';

const WEEKLY = formatsWhere(({ hasWeeks }) => hasWeeks);

/** Selects the leagues that run by themselves and whose latest week is over at $1. A draft is its organiser's. */
export const WEEKS_DUE = `
  SELECT id FROM competition
  WHERE status = 'running' AND settings->>'format' IN ('${WEEKLY.join("', '")}') AND (arrangements->>'autoAdvance')::boolean
    AND arrangements->'weeksEnded' IS NULL
    AND (SELECT published_at IS NOT NULL AND deadline <= $1 FROM competition_round
         WHERE competition_id = competition.id ORDER BY number DESC LIMIT 1)`;

/** Publishes a league's next week when the last one's deadline has passed. */
@Injectable()
export class LeagueWeeks {
  constructor(
    private readonly competitions: CompetitionsService,
    private readonly pairing: PairingService,
  ) {}

  async advance(id: string): Promise<void> {
    const request = { id, caller: null };
    const league = await this.competitions.read(request);
    const latest = failed(league) ? undefined : league.rounds.at(-1);
    // Another process may have been first.
    if (!latest || latest.status === 'draft' || (latest.deadline ?? Infinity) > Date.now()) return;
    const round = latest.number + 1;
    const paired = await this.pairing.pair(request, { round }, publish(round));
    if (failed(paired) && paired.code !== 'changed') await this.competitions.change(request, stopAdvancing);
  }
}

/** With no week left to pair, the season is the organiser's to finish. */
const stopAdvancing: Change = (competition) => {
  const { record } = competition;
  if (record.arrangements.weeksEnded) return undefined;
  record.arrangements = { ...record.arrangements, weeksEnded: true };
  return competition.note('weeks-ended', 'Stopped publishing weeks, since there is no other to pair.');
};
