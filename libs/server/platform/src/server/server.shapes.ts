import { z } from 'zod';

const loopbackOnly = z.boolean().describe('True when only this computer can reach the server.');

export const linkSchema = z
  .object({
    url: z.string().describe('The address to share.'),
    path: z.string().describe("The same without the server's address."),
    loopbackOnly,
  })
  .meta({ id: 'Link', description: 'A page of the dashboard, to share.' });

export const serverInfoSchema = z
  .object({
    url: z.string().describe('The address that links begin with.'),
    loopbackOnly,
    now: z.number().describe("The server's time, in milliseconds since 1970, for showing clocks."),
    guestPlay: z.boolean().describe('Whether people with no account may play.'),
    openSignUp: z.boolean().describe('Whether anybody may make an account without a link.'),
    sendsEmail: z.boolean().describe('Whether accounts can have an email address.'),
  })
  .meta({ id: 'ServerInfo', description: 'Facts about this server.' });

export const livenessSchema = z
  .object({ status: z.literal('ok').describe('Always `ok`.') })
  .meta({ id: 'Liveness', description: 'The process is answering.' });

export const healthSchema = z
  .object({
    ...livenessSchema.shape,
    database: z.enum(['embedded', 'server']).describe('Which kind of Postgres answered.'),
  })
  .meta({ id: 'Health', description: 'The server and its database are answering.' });

export type Link = z.infer<typeof linkSchema>;
export type ServerInfo = z.infer<typeof serverInfoSchema>;
export type Health = z.infer<typeof healthSchema>;
export type Liveness = z.infer<typeof livenessSchema>;
