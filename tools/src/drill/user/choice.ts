/** Whether to run this part of a drill. All are run unless DRILL_ONLY, a regular expression, picks some by name. */
export function isChosen(name: string): boolean {
  return new RegExp(process.env['DRILL_ONLY'] ?? '').test(name);
}
