import { z } from 'zod';

export const deletedSchema = z
  .object({ id: z.string().describe('The id that it had.') })
  .meta({ id: 'Deleted', description: 'It is gone.' });

export type Deleted = z.infer<typeof deletedSchema>;
