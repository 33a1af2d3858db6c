import type { z } from 'zod';
import { exportQuerySchema } from '../battle-files/files.shapes';
import { battleFilterSchema } from '../reading/battles.shapes';

export const bulkQuerySchema = battleFilterSchema.omit({ phase: true });
export const filesQuerySchema = bulkQuerySchema.extend({ photos: exportQuerySchema.shape.photos });

export type BulkQuery = z.infer<typeof bulkQuerySchema>;
export type FilesQuery = z.infer<typeof filesQuerySchema>;
