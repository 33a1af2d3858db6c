import { z } from 'zod';
import { clubSchema } from '../clubs/clubs.shapes';

export const accountSchema = z
  .object({
    id: z.string().describe("The person's id, which `me` gives too."),
    username: z.string().describe('For signing in.'),
    name: z.string().nullable().describe('What other players see.'),
    isAdministrator: z.boolean().describe('Whether it looks after this server.'),
    clubs: z.array(clubSchema).describe('The clubs that it belongs to, by name.'),
  })
  .meta({ id: 'Account', description: "The caller's own account." });

export type Account = z.infer<typeof accountSchema>;
