import { Injectable } from '@nestjs/common';
import { groupBy } from '@sandtable/battle';
import { LRUCache } from 'lru-cache';
import { Workshop } from '../../workshop/workshop';
import { forecast, type Forecast } from '../rounds/forecast';
import type { Sheet } from '../store/sheet';

const REMEMBERED = 50;
/** So few entrants and games take a millisecond or two, and a club's pages need not wait for the workshop. */
const SLIGHT = 500;

/** Roughly how many games there are to draw up. Other formats are paired a round at a time. */
function gamesToDraw({ head: { settings }, entrants }: Sheet): number {
  if (settings.format !== 'league' && settings.format !== 'roundRobin') return 0;
  const divisions = groupBy(entrants, ({ division }) => (settings.format === 'league' ? division : 1));
  return [...divisions.values()].reduce((sum, { length }) => sum + (settings.legs * length ** 2) / 2, 0);
}

/** A large competition's fixtures and standings are slow to work out, so that is done once for each version. */
@Injectable()
export class Forecasts {
  private readonly known = new LRUCache<string, Forecast, Sheet>({
    max: REMEMBERED,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: sheet }) =>
      sheet.entrants.length + sheet.games.length + gamesToDraw(sheet) <= SLIGHT
        ? forecast(sheet.model)
        : this.workshop.run('forecast', sheet.model),
  });

  constructor(private readonly workshop: Workshop) {}

  of(sheet: Sheet): Promise<Forecast> {
    return this.known.forceFetch(`${sheet.head.id} ${sheet.head.version}`, { context: sheet });
  }
}
