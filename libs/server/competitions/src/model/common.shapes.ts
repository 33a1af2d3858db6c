import { z } from 'zod';
import { COMPETITION_LIMITS } from '../limits';

export const LARGEST_SEED = 2 ** 31 - 1;

export const reasonSchema = z.string().trim().max(COMPETITION_LIMITS.reasonCharacters);

export const statusSchema = z.enum(['draft', 'open', 'running', 'finished']).meta({
  id: 'CompetitionStatus',
  description: 'Seen by organisers only; open for sign-up; with a round published; or over.',
});

export const sourceSchema = z.enum(['players', 'battle', 'organiser', 'deadline', 'drop']).meta({
  id: 'ResultSource',
  description:
    'Who or what settled a game. `deadline` is a forfeit, or a report that stood unanswered. `drop` is the forfeit of a player who had left.',
});

export type CompetitionStatus = z.infer<typeof statusSchema>;
export type ResultSource = z.infer<typeof sourceSchema>;
