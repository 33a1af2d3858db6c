import dynamic from 'next/dynamic';

export { OnTheTable } from './on-the-table';
export { Reaction } from './reaction';
export { TypedDice } from './typed-dice';
export { QuestionCard } from './question/question-card';
export type { Keeping } from './question/use-replies';
export { StayAwake } from './stay-awake';

// It reads a scenario, with a parser that a mapped table's page has no need of.
export const LayoutGuide = dynamic(async () => (await import('./layout-guide')).LayoutGuide, { ssr: false });
