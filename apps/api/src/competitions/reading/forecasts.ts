import { Injectable } from '@nestjs/common';
import { groupBy } from '@sandtable/competition';
import { LRUCache } from 'lru-cache';
import type { Forecast } from '../rounds/forecast';
import { Workshop } from '../rounds/workshop';
import type { Sheet } from '../store/sheet';

const REMEMBERED = 50;

/** Roughly how many games there are to draw up. Other formats are paired a round at a time. */
function gamesToDraw({ head: { settings }, entrants }: Sheet): number {
  if (settings.format !== 'league' && settings.format !== 'roundRobin') return 0;
  const divisions = groupBy(entrants, ({ division }) => (settings.format === 'league' ? division : 1));
  return [...divisions.values()].reduce((sum, { length }) => sum + (settings.legs * length ** 2) / 2, 0);
}

/** Drawing up a large league's fixtures takes seconds, so it is done once for each version, in the workshop. */
@Injectable()
export class Forecasts {
  private readonly known = new LRUCache<string, Forecast, Sheet>({
    max: REMEMBERED,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: sheet }) =>
      this.workshop.run('forecast', sheet.model, gamesToDraw(sheet)),
  });

  constructor(private readonly workshop: Workshop) {}

  of(sheet: Sheet): Promise<Forecast> {
    return this.known.forceFetch(`${sheet.head.id} ${sheet.head.version}`, { context: sheet });
  }
}
