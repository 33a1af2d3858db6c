import { problemInWords, type Problem } from '@sandtable/battle';

/** Something that the user can put right. It is printed as it is, with no stack trace. */
export class Failure extends Error {}

/** One line for each problem, after the name of the file that has it. */
export function failureIn(file: string, problems: readonly Problem[]): Failure {
  return new Failure(problems.map((problem) => `${file}: ${problemInWords(problem)}`).join('\n'));
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
