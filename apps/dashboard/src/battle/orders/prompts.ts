import {
  commonPromptSchema,
  typesOf,
  type BattleView,
  type CommonPrompt,
  type OfType,
  type PromptBase,
  type Seat,
} from '@sandtable/battle';

const COMMON = new Set(typesOf(commonPromptSchema));

export function gamePromptsFor({ prompts }: BattleView, seat: Seat): PromptBase[] {
  return prompts.filter((prompt) => (seat === 'umpire' || prompt.seat === seat) && !COMMON.has(prompt.type));
}

export function commonPrompt<Type extends CommonPrompt['type']>(
  { prompts }: BattleView,
  seat: Seat,
  type: Type,
): OfType<CommonPrompt, Type> | undefined {
  return prompts.find(
    (prompt): prompt is OfType<CommonPrompt, Type> => prompt.type === type && prompt.seat === seat,
  );
}
