import { Controller, Param, Res } from '@nestjs/common';
import { REPORT_POLICY, REPORT_TYPES } from '@sandtable/review';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedQuery, failed, IMAGE_HEADERS, Operation, type Failure } from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import { battleViewer } from '../access/battle-permissions';
import { AfterActionReports } from './after-action-reports';
import { figureQuerySchema, reportQuerySchema, type FigureQuery, type ReportQuery } from './reports.shapes';

const SVG = 'image/svg+xml';

@Controller()
export class ReportsController {
  constructor(private readonly reports: AfterActionReports) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation(
    'GET /api/v1/battles/:id/report',
    'The after-action report of a closed battle, or its events as CSV.',
    {
      query: reportQuerySchema,
      answer: { download: Object.values(REPORT_TYPES) },
      failures: ['Conflict', 'NotFound', 'Forbidden'],
    },
  )
  async battleReport(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: ReportQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string | Failure> {
    const report = await this.reports.report(caller, id, query);
    if (failed(report)) return report;
    reply.type(report.mediaType).headers({
      'content-disposition': `attachment; filename="${report.name}"`,
      'content-security-policy': `${REPORT_POLICY}; sandbox`,
    });
    return report.text;
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation(
    'GET /api/v1/battles/:id/report/:figure',
    "One of a report's maps or charts, such as `turn-3.svg`.",
    {
      query: figureQuerySchema,
      answer: { download: [SVG] },
      failures: ['Conflict', 'NotFound', 'Forbidden'],
    },
  )
  async reportFigure(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('figure') figure: string,
    @CheckedQuery() query: FigureQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string | Failure> {
    const svg = await this.reports.figure(caller, id, figure, query);
    if (failed(svg)) return svg;
    reply.type(SVG).headers(IMAGE_HEADERS);
    return svg;
  }
}
