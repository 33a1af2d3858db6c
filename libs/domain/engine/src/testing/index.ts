export { testEngine } from './promises';
