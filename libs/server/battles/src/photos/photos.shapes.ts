import { captionSchema } from '@sandtable/battle';
import { z } from 'zod';
import { momentField, signatureFields } from '../attachments/attachments';

const caption = captionSchema.describe('What it shows. It may be empty.');

export const photoSchema = z
  .object({
    ...signatureFields,
    caption,
    width: z.int().describe('In pixels, the right way up.'),
    height: z.int().describe('In pixels, the right way up.'),
    path: z.string().describe('Where this server has the image. A spectator adds their `key`.'),
  })
  .meta({ id: 'Photo', description: 'A photo of the table at one moment. It lies outside the log.' });

export const photoListSchema = z
  .object({ photos: z.array(photoSchema).describe('In the order of their moments.') })
  .meta({ id: 'PhotoList', description: "A battle's photos." });

export const newPhotoSchema = z
  .strictObject({
    seq: momentField,
    caption: caption.optional(),
    data: z
      .string()
      .regex(/^[A-Za-z0-9+/\s]*(=\s*){0,2}$/, 'Expected base64, with no "data:" before it')
      .describe('A JPEG or PNG file in base64. Its metadata is not kept.'),
  })
  .meta({ id: 'NewPhoto', description: 'A photo to attach.' });

export type Photo = z.infer<typeof photoSchema>;
export type PhotoList = z.infer<typeof photoListSchema>;
export type NewPhoto = z.infer<typeof newPhotoSchema>;
