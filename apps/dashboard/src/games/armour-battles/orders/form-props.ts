import type { PromptOf } from '@sandtable/armour-battles';

export interface FormProps {
  prompt: PromptOf<'OrdersPrompt'>;
}
