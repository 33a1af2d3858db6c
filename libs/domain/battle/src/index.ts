export * from './contract/away-orders';
export * from './contract/outline';
export * from './contract/questions';
export * from './contract/fields';
export * from './contract/refusal';
export * from './contract/refusal-schema';
export * from './contract/reports';
export * from './contract/unplayed';
export * from './contract/review';
export * from './contract/ruleset';
export * from './contract/scenario';
export * from './contract/seats';
export * from './contract/seat-schemas';
export * from './contract/shapes';

export * from './dice/counts';
export * from './dice/distribution';
export * from './dice/faces';
export * from './dice/roll';
export * from './dice/roll-schemas';
export * from './dice/worth';
export { keyedStream, type Random } from './dice/stream';

export * from './log/battle';
export { canonical } from './log/canonical';
export { hashOf } from './log/chain';
export { digestOf, hashWith, portableHashing, type Hashing } from './log/hashing';
export { deadlineOf, timeLostTo } from './log/clock';
export type { Entry } from './log/entry';
export { setupOf } from './log/fold';
export * from './log/replay';

export { isCommonEvent, outlastsTakeBacks } from './referee/event-kinds';
export { commonEventSchema, type CommonEvent } from './referee/events';
export {
  commonOrderSchema,
  refereeOrderSchema,
  timeCallSchema,
  type CommonOrder,
  type RefereeOrder,
  type TimeCall,
} from './referee/orders';
export { diceQuestion, givesDice, type DiceField } from './referee/dice-questions';
export { FREE_ORDERS } from './referee/free-orders';
export { rerollOf, type Reroll } from './referee/other-dice';
export * from './referee/parse-order';
export type { Submission } from './referee/rule-on';
export { restoringEntry } from './referee/restoring';
export { offerOf } from './referee/seating';
export * from './referee/submit';

export { resultInWords, verdictInWords } from './audience/narration';
export { commonPromptSchema, promptsOf, type CommonPrompt } from './audience/prompts';
export * from './audience/timeline';
export * from './audience/view';
export * from './audience/words';

export * from './files/annex';
export * from './files/annex-limits';
export * from './files/battle-file';
export { DOCUMENT_TOO_LARGE, LARGEST_DOCUMENT, readDocument } from './files/document';
export * from './files/findings';
export * from './files/fork';
export * from './files/json';
export {
  check,
  DEEPEST,
  failure,
  fieldName,
  isNestedTooDeep,
  problemInWords,
  unstorablePart,
} from './files/problems';
export * from './files/setup';
export { plainText } from './files/text';
export * from './files/verify';

export * from './play/bots';
export * from './play/local-battle';
export * from './play/simulate';

export * from './support/durations';
export * from './support/lists';
export { chargeMemos, Memo } from './support/memo';
export * from './support/recent';
export * from './support/steps';
