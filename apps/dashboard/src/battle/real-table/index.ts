export { Banner } from './banner';
export { instructionsFor } from './instructions';
export { Keepsake } from './keepsake';
export { QuestionCard, type Draft } from './question/question-card';
export { StayAwake } from './stay-awake';
export { LayoutGuide } from './layout-guide';
