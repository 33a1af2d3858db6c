import { sourceInWords, type Steps } from '@sandtable/battle';
import * as z from 'zod';
import { sourcesOf, type Dossier, type ReportLinks, type Sources } from './dossier';
import { mark, type Content } from './drawing/markup';
import { paint, paintedMarkup } from './drawing/palette';
import { group, svgOf } from './drawing/shapes';
import { csvParts } from './events-csv';
import { sharedGround } from './maps/sheet';
import { chartSections } from './sections/charts';
import { coachingSection } from './sections/coaching';
import { forcesSection, lossesSection } from './sections/forces';
import { luckSection, missedChancesSection, turningPointsSection } from './sections/judgement';
import { bylineOf, openingOf, recordSection, resultOf } from './sections/opening';
import { turnsSteps } from './sections/turns';
import { figuresIn, present, type Paper } from './writing/blocks';
import { htmlParts } from './writing/html';
import { markdownParts } from './writing/markdown';

export const reportFormatSchema = z.enum(['html', 'md', 'csv']).meta({
  id: 'ReportFormat',
  description: 'A page for printing, Markdown for a forum, or every event for a spreadsheet.',
});

export const writtenReportSchema = z
  .object({
    name: z.string().describe('A name for the file.'),
    mediaType: z.string().describe('Its media type.'),
    text: z.string().describe('Its content.'),
  })
  .meta({ id: 'WrittenReport', description: 'An after-action report, as a file.' });

export type ReportFormat = z.infer<typeof reportFormatSchema>;
export type WrittenReport = z.infer<typeof writtenReportSchema>;

export const REPORT_TYPES: Record<ReportFormat, string> = {
  html: 'text/html',
  md: 'text/markdown',
  csv: 'text/csv',
};

function* paperSteps(sources: Sources): Steps<Paper> {
  const turns = yield* turnsSteps(sources);
  const blocks = present(
    [openingOf(sources), forcesSection(sources), turns],
    [turningPointsSection(sources), coachingSection(sources)],
    [luckSection(sources), missedChancesSection(sources)],
    [chartSections(sources), lossesSection(sources), recordSection(sources)],
  );
  return {
    title: sources.last.setup.scenario.name,
    byline: bylineOf(sources),
    summary: [resultOf(sources), ...(sources.findings ? [sourceInWords(sources.findings)] : [])].join(' '),
    blocks,
  };
}

function groundIn({ replay }: Sources): Content {
  const sketch = replay.sketchAt(replay.length);
  return sketch && sharedGround(sketch.table);
}

function* joined(parts: Iterable<string>): Steps<string> {
  let text = '';
  for (const part of parts) {
    text += part;
    yield;
  }
  return text;
}

function* textSteps(sources: Sources, format: ReportFormat): Steps<string> {
  if (format === 'csv') return yield* joined(csvParts(sources));
  const paper = yield* paperSteps(sources);
  return yield* joined(
    format === 'html' ? htmlParts(paper, groundIn(sources)) : markdownParts(paper, sources.links?.figure),
  );
}

/** Writes a report, pausing after each turn. It holds every secret, so it is for a battle that is over. */
export function* reportSteps(
  dossier: Dossier,
  format: ReportFormat,
  links?: ReportLinks,
): Steps<WrittenReport> {
  const sources = sourcesOf(dossier, links);
  const { hash, setup } = sources.last;
  return {
    name: `${setup.scenario.id}-${hash.slice(0, 8)}-${format === 'csv' ? 'events' : 'report'}.${format}`,
    mediaType: `${REPORT_TYPES[format]}; charset=utf-8`,
    text: yield* textSteps(sources, format),
  };
}

/** One of a report's maps or charts as an SVG file. Undefined if it has none of that name. */
export function* figureSteps(dossier: Dossier, name: string): Steps<string | undefined> {
  const sources = sourcesOf(dossier);
  const figure = figuresIn((yield* paperSteps(sources)).blocks).find((each) => each.name === name);
  if (!figure) return undefined;
  const drawing = figure.draw();
  // A forum may have a dark page.
  const paper = mark('rect', { width: drawing.width, height: drawing.height, fill: paint('surface') });
  const content = group({}, figure.isMap && mark('defs', {}, groundIn(sources)), paper, drawing.content);
  return paintedMarkup(svgOf({ ...drawing, content }, { xmlns: 'http://www.w3.org/2000/svg' }));
}
