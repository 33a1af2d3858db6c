export { Attempt, LEARNER } from './attempt';
export { lessonSchema, type Lesson, type Ring, type Step } from './lesson';
export { readLesson } from './read-lesson';
