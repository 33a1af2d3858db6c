import { seatSchema } from '@sandtable/battle';
import { connectionSchema, LIMITS } from '@sandtable/server-platform';
import { z } from 'zod';

export const chatMessageSchema = z
  .object({
    seq: z.int().describe("Its place in the battle's chat, from 1."),
    seat: seatSchema.describe('Who wrote it.'),
    name: z.string().nullable().describe("The writer's display name."),
    text: z.string().describe('Plain text.'),
    at: z.number().describe('Its time, in milliseconds since 1970.'),
  })
  .meta({ id: 'ChatMessage', description: 'A message among the seats. It is no part of the log.' });

export const chatConnectionSchema = connectionSchema('Chat', chatMessageSchema);

export const sendMessageSchema = z
  .strictObject({
    text: z.string().trim().min(1).max(LIMITS.chatCharacters).describe('Plain text.'),
    seat: seatSchema.optional().describe('Who writes. By default, your seat.'),
  })
  .meta({ id: 'SendMessage', description: 'A message to the other seats.' });

export type ChatMessage = z.infer<typeof chatMessageSchema>;
export type SendMessage = z.infer<typeof sendMessageSchema>;
