export { LayoutGuide } from './layout-guide';
export { OnTheTable } from './on-the-table';
export { Reaction } from './reaction';
export { TypedDice } from './typed-dice';
export { QuestionCard } from './question/question-card';
export type { Keeping } from './question/use-replies';
export { StayAwake } from './stay-awake';
