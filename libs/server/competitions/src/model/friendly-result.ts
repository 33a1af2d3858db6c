import { z } from 'zod';

export const friendlyResultSchema = z.enum(['firstWon', 'secondWon', 'draw', 'notPlayed']).meta({
  id: 'FriendlyResult',
  description: 'How a friendly ended. The first player is blue in a battle.',
});

export type FriendlyResult = z.infer<typeof friendlyResultSchema>;
