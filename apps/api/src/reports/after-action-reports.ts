import { Injectable } from '@nestjs/common';
import { figureSteps, linksTo, reportSteps, type WrittenReport } from '@sandtable/review';
import { LRUCache } from 'lru-cache';
import type { Access } from '../battles/access';
import { Battles } from '../battles/battles.service';
import { failed, notFound, type Failure } from '../common/failures';
import { givingWay } from '../common/giving-way';
import { KeyedQueue } from '../common/keyed-queue';
import { RateLimits } from '../common/rate-limits';
import { BattleFiles } from '../files/battle-files';
import type { Caller } from '../guests/caller';
import { Reviews } from '../review/reviews.service';
import type { FigureQuery, ReportQuery } from './reports.shapes';

const CACHED_FIGURE_CHARACTERS = 16 * 1024 * 1024;

@Injectable()
export class AfterActionReports {
  /** One at a time bounds the memory and the share of the processor that reports can take. */
  private readonly writing = new KeyedQueue();
  /** Every reader of a forum post asks for the same pictures, and those of a closed battle never change. */
  private readonly figures = new LRUCache<string, string>({
    maxSize: CACHED_FIGURE_CHARACTERS,
    sizeCalculation: (svg) => svg.length,
  });

  constructor(
    private readonly battles: Battles,
    private readonly reviews: Reviews,
    private readonly files: BattleFiles,
    private readonly rates: RateLimits,
  ) {}

  report(caller: Caller, id: string, query: ReportQuery): Promise<WrittenReport | Failure> {
    return this.battles.read(caller, id, query, (access) =>
      this.inTurn(caller, () => this.write(access, query)),
    );
  }

  figure(caller: Caller, id: string, file: string, query: FigureQuery): Promise<string | Failure> {
    return this.battles.read(caller, id, query, (access) => {
      const key = `${access.record.id}/${file}`;
      return (
        this.figures.get(key) ??
        this.inTurn(caller, async () => {
          const svg = this.figures.get(key) ?? (await this.draw(access, file));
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

  private async draw({ record }: Access, name: string): Promise<string | Failure> {
    const reviewed = await this.reviews.of(record);
    if (failed(reviewed)) return reviewed;
    // No picture shows anything of the annex.
    const file = { entries: [], annex: {} };
    const svg =
      name.endsWith('.svg') && (await givingWay(figureSteps({ ...reviewed, file }, name.slice(0, -4))));
    return svg || notFound('map or chart');
  }
}
