import { codeOf } from './failure';

export interface Terminal {
  out(text: string): void;
  err(text: string): void;
  /** Whether a line of standard error can be written over. */
  interactive: boolean;
}

/** Names come from other people's files, and a terminal would obey the control characters in one. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');
}

export function processTerminal(): Terminal {
  // The reader has left, as `head` does.
  process.stdout.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') throw error;
  });
  return {
    out: (text) => void process.stdout.write(text),
    err: (text) => void process.stderr.write(text),
    interactive: process.stderr.isTTY,
  };
}

export function printLines(terminal: Terminal, lines: readonly string[]): void {
  terminal.out(printable(`${lines.join('\n')}\n`));
}

export function printJson(terminal: Terminal, value: unknown): void {
  terminal.out(`${JSON.stringify(value, null, 2)}\n`);
}

export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
