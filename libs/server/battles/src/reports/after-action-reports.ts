import { Injectable } from '@nestjs/common';
import { digestOf } from '@sandtable/battle';
import type { WrittenReport } from '@sandtable/review';
import type { Caller } from '@sandtable/server-identity';
import {
  Cache,
  Database,
  KeyedQueue,
  notFound,
  RateLimits,
  shareOf,
  Workers,
  type Failure,
} from '@sandtable/server-platform';
import type { Access } from '../access/access';
import { Battles } from '../reading/battles.service';
import { summaryOf } from '../reading/summaries';
import { BattleFiles } from '../battle-files/battle-files';
import { storedCoaching } from '../coach/coaching-store';
import { calibrationOfBattle } from '../review/battle-calibration';
import { EntryStore } from '../store/entry-store';
import { filedNotes } from '../notes/note-store';
import { stillUnderWay } from '../review/still-under-way';
import { logTextOf } from '../store/log-text';
import type { FigureQuery, ReportQuery } from './reports.shapes';
import { drawFigureJob, writeReportJob } from './report-writing';

const NO_FIGURE = notFound('map or chart');

@Injectable()
export class AfterActionReports {
  /** Those who ask for one picture together wait for one job. */
  private readonly drawing = new KeyedQueue();
  /** Every reader of a forum post asks for the same pictures, which change only with the notes' arrows and the calibration. */
  private readonly figures = new Cache<string>('figures');

  constructor(
    private readonly battles: Battles,
    private readonly entries: EntryStore,
    private readonly workers: Workers,
    private readonly files: BattleFiles,
    private readonly rates: RateLimits,
    private readonly database: Database,
  ) {}

  report(caller: Caller, id: string, query: ReportQuery): Promise<WrittenReport | Failure> {
    return this.ofClosed(caller, id, query, async (access) => {
      await this.rates.spend('reports', caller);
      const { format = 'html', links } = query;
      const page = links === 'spectator' ? this.battles.detailsOf(access).spectatorLink.url : undefined;
      return this.workers.runWith(writeReportJob, shareOf(caller), async () => ({
        ...(await this.files.contentsOf(access.record, { photos: format !== 'csv' })),
        format,
        page,
        coaching: (await storedCoaching(this.database.manager, access.record.id))?.content,
        findings: summaryOf(caller, access.record).verification,
      }));
    });
  }

  figure(caller: Caller, id: string, file: string, query: FigureQuery): Promise<string | Failure> {
    return this.ofClosed(caller, id, query, async ({ record }) => {
      if (!file.endsWith('.svg')) return NO_FIGURE;
      const notes = await filedNotes(this.database.manager, record.id);
      const arrows = notes.flatMap(({ seq, arrows }) => arrows.map((arrow) => ({ seq, arrow })));
      const calibration = await calibrationOfBattle(this.database.manager, record.id);
      const key = `${record.id}/${file}/${digestOf(JSON.stringify([arrows, calibration]))}`;
      const draw = async (): Promise<string | Failure> => {
        await this.rates.spend('reports', caller);
        const svg = await this.workers.runWith(drawFigureJob, shareOf(caller), async () => ({
          log: await logTextOf(this.entries, record),
          calibration,
          annex: { notes },
          name: file.slice(0, -'.svg'.length),
        }));
        if (svg) this.figures.set(key, svg);
        return svg ?? NO_FIGURE;
      };
      return this.drawing.run(key, async () => this.figures.get(key) ?? draw());
    });
  }

  private ofClosed<Result>(
    caller: Caller,
    id: string,
    query: FigureQuery,
    make: (access: Access) => Promise<Result | Failure>,
  ): Promise<Result | Failure> {
    return this.battles.read(caller, id, query, async (access) =>
      access.record.progress.phase === 'closed' ? make(access) : stillUnderWay(access.record, 'Its report'),
    );
  }
}
