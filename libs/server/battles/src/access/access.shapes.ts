import { viewerSchema } from '@sandtable/battle';
import { z } from 'zod';

/** How a caller says which battle they read, and as whom. */
export const readingSchema = z.object({
  key: z.string().max(200).optional().describe('The key in a spectator link. A seat needs none.'),
  viewer: viewerSchema
    .optional()
    .describe("One of the caller's seats, or `spectator`. By default, their seat."),
});

export type Reading = z.infer<typeof readingSchema>;
