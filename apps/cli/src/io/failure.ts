/** Something that the user can put right. It is printed as it is, with no stack trace. */
export class Failure extends Error {}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
