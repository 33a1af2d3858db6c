import * as z from 'zod';
import { EDGES } from './edges';

export const edgeSchema = z.enum(EDGES).meta({ id: 'Edge', description: 'An edge of the table.' });
