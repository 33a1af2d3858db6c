import { problemInWords, type Problem } from '@sandtable/battle';
import { Failure } from './failure';

/** One line for each problem, after the name of the file that has it. */
export function failureIn(file: string, problems: readonly Problem[]): Failure {
  return new Failure(problems.map((problem) => `${file}: ${problemInWords(problem)}`).join('\n'));
}
