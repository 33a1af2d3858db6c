export { CoachPanel } from './coach-panel';
export { Puzzle } from './puzzle';
