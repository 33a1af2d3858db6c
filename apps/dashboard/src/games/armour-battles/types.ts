import type { Correction, Event, OrderInput, Prompt, View } from '@sandtable/armour-battles';

export interface ArmourBattlesTypes {
  view: View;
  prompt: Prompt;
  event: Event;
  order: OrderInput | Correction;
}
