import type { Terminal } from './terminal';

export type Report = (status: string) => void;

/** Shows the latest status on standard error: in place on a terminal, and as a line now and then in a log. */
export function withProgress<T>(terminal: Terminal, work: (report: Report) => T, now = Date.now): T {
  const interval = terminal.interactive ? 200 : 3000;
  let shownAt = now();
  let width = 0;
  const clear = (): void => {
    if (terminal.interactive && width > 0) terminal.err(`\r${' '.repeat(width)}\r`);
  };
  let result: T | undefined;
  try {
    result = work((status) => {
      if (now() - shownAt < interval) return;
      shownAt = now();
      terminal.err(terminal.interactive ? `\r${status.padEnd(width)}` : `${status}\n`);
      width = Math.max(width, status.length);
    });
    return result;
  } finally {
    if (result instanceof Promise) result.then(clear, clear);
    else clear();
  }
}
