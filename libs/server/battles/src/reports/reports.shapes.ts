import { reportFormatSchema } from '@sandtable/review';
import { z } from 'zod';
import { readingSchema } from '../access/access.shapes';

export const figureQuerySchema = readingSchema.pick({ key: true });

export const reportLinksSchema = z.enum(['none', 'spectator']).meta({
  id: 'ReportLinks',
  description: 'Whether a report links to its battle. Those links let any reader see the battle.',
});

export const reportQuerySchema = figureQuerySchema.extend({
  format: reportFormatSchema.optional().describe('By default, html.'),
  links: reportLinksSchema
    .optional()
    .describe('With `spectator`, moments are links and Markdown shows images. By default, none.'),
});

export type FigureQuery = z.infer<typeof figureQuerySchema>;
export type ReportQuery = z.infer<typeof reportQuerySchema>;
