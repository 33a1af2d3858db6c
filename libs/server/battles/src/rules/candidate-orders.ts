import type { CommonOrder, CommonPrompt, Destination, PromptBase, Ruleset, Typed } from '@sandtable/battle';

/** One seat's knowledge. */
interface Situation {
  view: unknown;
  prompts: PromptBase[];
  /** With this, only the moves towards it are wanted. */
  destination?: Destination;
}

/** Undefined for a prompt of the game's own. */
function commonAnswersTo(prompt: CommonPrompt): CommonOrder[] | undefined {
  switch (prompt.type) {
    case 'QuestionPrompt':
      // With no replies, the server rolls.
      return [{ type: 'Answer', replies: [] }];
    case 'ReactionPrompt':
      return [{ type: 'WithdrawReaction' }];
    case 'ConfirmResultPrompt':
      return [{ type: 'ConfirmResult' }];
    case 'TakeBackPrompt':
      return [{ type: 'TakeBack', toSeq: prompt.toSeq }];
    case 'TakeBackRequestPrompt':
      return [true, false].map((accept) => ({ type: 'AnswerTakeBack', accept }));
    case 'DrawOfferPrompt':
      return [true, false].map((accept) => ({ type: 'AnswerDraw', accept }));
    case 'AwayOrdersPrompt':
      return prompt.matters.flatMap(({ id: matter, choices }) =>
        choices.map(({ id: choice }): CommonOrder => ({ type: 'SetAwayOrder', matter, choice })),
      );
    default:
      return undefined;
  }
}

export function choicesIn(
  ruleset: Ruleset,
  { view, prompts, destination }: Situation,
): { prompt: PromptBase; orders: Typed[] }[] {
  if (destination) {
    return prompts
      .filter((prompt) => !commonAnswersTo(prompt as CommonPrompt))
      .map((prompt) => ({ prompt, orders: ruleset.routes?.(view, prompt, destination) ?? [] }))
      .filter(({ orders }) => orders.length > 0);
  }
  return prompts.map((prompt) => ({
    prompt,
    orders: commonAnswersTo(prompt as CommonPrompt) ?? ruleset.candidates(view, prompt),
  }));
}
