import { reportFormatSchema, writtenReportSchema } from '@sandtable/review';
import type { SchemaPart } from '@sandtable/server-platform';
import { reportLinksSchema } from './reports.shapes';

export const reportsGraphql: SchemaPart = {
  outputs: [writtenReportSchema],
  inputs: [reportFormatSchema, reportLinksSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "The after-action report of a closed battle, or its events as CSV."
      battleReport(
        battle: ID!
        "The key in a spectator link."
        key: String
        "By default, html."
        format: ReportFormat
        "With spectator, moments are links and Markdown shows images. By default, none."
        links: ReportLinks
      ): ReportOutcome!
    }

    "The report, or why there is none yet."
    union ReportOutcome = WrittenReport | Conflict | NotFound | Forbidden
  `,
};
