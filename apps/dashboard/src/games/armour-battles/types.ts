import type { Correction, Event, OrderInput, Prompt, View } from '@sandtable/armour-battles';

export interface Armour {
  view: View;
  prompt: Prompt;
  event: Event;
  order: OrderInput | Correction;
}
