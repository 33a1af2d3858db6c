import type { Entry, Refusal, Situation, Typed } from '@sandtable/battle';
import type { AnswerJudgement, Coaching, Mistake } from '@sandtable/review';

/** What the coach's Web Worker can be asked, and what it answers. */
export interface Tasks {
  coach: { input: { entries: readonly Entry[] }; output: Coaching };
  judge: {
    input: { situation: Situation; mistake: Mistake; order: Typed; calibration: Coaching['calibration'] };
    output: AnswerJudgement | Refusal;
  };
}

export type Task = {
  [Name in keyof Tasks]: { name: Name; ruleset: string } & Tasks[Name]['input'];
}[keyof Tasks];
