export { Banner } from './banner';
export { instructionsFor } from './instructions';
export { StoredValue } from './stored-value';
export { QuestionCard, type Draft } from './question/question-card';
export { StayAwake } from './stay-awake';
export { LayoutGuide } from './layout-guide';
