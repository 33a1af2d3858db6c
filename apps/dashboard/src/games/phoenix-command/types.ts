import type { Correction, Event, orderSchema, Prompt, View } from '@sandtable/phoenix-command';
import type { z } from 'zod';

export interface PhoenixCommandTypes {
  view: View;
  prompt: Prompt;
  event: Event;
  order: z.input<typeof orderSchema> | Correction;
}
