import * as z from 'zod';
import { MAX_LENGTH } from './points';

const coordinateSchema = z.int().min(-MAX_LENGTH).max(MAX_LENGTH);
const coordinates = {
  x: coordinateSchema.describe('Hundredths of an inch east of the west edge.'),
  y: coordinateSchema.describe('Hundredths of an inch south of the north edge.'),
};

export const pointSchema = z.object(coordinates).meta({ id: 'Point', description: 'A place on the table.' });

export const poseSchema = z
  .object({ ...coordinates, facing: z.int().min(0).max(359).describe('Degrees clockwise from north.') })
  .meta({ id: 'Pose', description: 'Where the centre of a base is, and which way it faces.' });
