import type { BattleView, CommonPrompt, OfType, PromptBase, Seat } from '@sandtable/battle';

const IS_COMMON: Record<CommonPrompt['type'], true> = {
  QuestionPrompt: true,
  ReactionPrompt: true,
  TakeBackPrompt: true,
  TakeBackRequestPrompt: true,
  DrawOfferPrompt: true,
  ConfirmResultPrompt: true,
  AwayOrdersPrompt: true,
};

export function gamePromptsFor({ prompts }: BattleView, seat: Seat): PromptBase[] {
  return prompts.filter(
    (prompt) => (seat === 'umpire' || prompt.seat === seat) && !(prompt.type in IS_COMMON),
  );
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
