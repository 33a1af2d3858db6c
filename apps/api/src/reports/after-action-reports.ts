import { Injectable } from '@nestjs/common';
import { digestOf, type FiledNote } from '@sandtable/battle';
import { figureSteps, linksTo, reportSteps, type WrittenReport } from '@sandtable/review';
import { LRUCache } from 'lru-cache';
import type { Access } from '../battles/access';
import { Battles } from '../battles/battles.service';
import { failed, notFound, type Failure } from '../common/failures';
import { givingWay } from '../common/giving-way';
import { KeyedQueue } from '../common/keyed-queue';
import { RateLimits } from '../common/rate-limits';
import { Database } from '../database/database';
import { BattleFiles } from '../files/battle-files';
import type { Caller } from '../guests/caller';
import { filedNotes } from '../notes/note-store';
import { Reviews } from '../review/reviews.service';
import type { FigureQuery, ReportQuery } from './reports.shapes';

const CACHED_FIGURE_CHARACTERS = 16 * 1024 * 1024;

@Injectable()
export class AfterActionReports {
  /** One at a time bounds the memory and the share of the processor that reports can take. */
  private readonly writing = new KeyedQueue();
  /** Every reader of a forum post asks for the same pictures, which change only with the arrows of the notes. */
  private readonly figures = new LRUCache<string, string>({
    maxSize: CACHED_FIGURE_CHARACTERS,
    sizeCalculation: (svg) => svg.length,
  });

  constructor(
    private readonly battles: Battles,
    private readonly reviews: Reviews,
    private readonly files: BattleFiles,
    private readonly rates: RateLimits,
    private readonly database: Database,
  ) {}

  report(caller: Caller, id: string, query: ReportQuery): Promise<WrittenReport | Failure> {
    return this.battles.read(caller, id, query, (access) =>
      this.inTurn(caller, () => this.write(access, query)),
    );
  }

  figure(caller: Caller, id: string, file: string, query: FigureQuery): Promise<string | Failure> {
    return this.battles.read(caller, id, query, async (access) => {
      const notes = await filedNotes(this.database.manager, access.record.id);
      const arrows = notes.flatMap(({ seq, arrows }) => arrows.map((arrow) => ({ seq, arrow })));
      const key = `${access.record.id}/${file}/${digestOf(JSON.stringify(arrows))}`;
      return (
        this.figures.get(key) ??
        this.inTurn(caller, async () => {
          const svg = this.figures.get(key) ?? (await this.draw(access, file, notes));
          if (!failed(svg)) this.figures.set(key, svg);
          return svg;
        })
      );
    });
  }

  private async inTurn<Result>(caller: Caller, work: () => Promise<Result>): Promise<Result> {
    await this.rates.spend('reports', caller);
    return this.writing.run('', work);
  }

  private async write(
    access: Access,
    { format = 'html', links }: ReportQuery,
  ): Promise<WrittenReport | Failure> {
    const reviewed = await this.reviews.of(access.record);
    if (failed(reviewed)) return reviewed;
    const file = await this.files.fileOf(access, { photos: format !== 'csv' });
    if (failed(file)) return file;
    const linked =
      links === 'spectator' ? linksTo(this.battles.detailsOf(access).spectatorLink.url) : undefined;
    return givingWay(reportSteps({ ...reviewed, file }, format, linked));
  }

  private async draw({ record }: Access, name: string, notes: FiledNote[]): Promise<string | Failure> {
    const reviewed = await this.reviews.of(record);
    if (failed(reviewed)) return reviewed;
    const file = { entries: [...reviewed.replay.entries], annex: { notes } };
    const svg =
      name.endsWith('.svg') && (await givingWay(figureSteps({ ...reviewed, file }, name.slice(0, -4))));
    return svg || notFound('map or chart');
  }
}
