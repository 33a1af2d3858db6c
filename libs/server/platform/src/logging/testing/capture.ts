import { logOutput } from '../log';

const { write } = logOutput;

/** Keeps the log's lines off the terminal until `stop`, which gives them all. */
export function captureLog(): { lines: string[]; stop(): string } {
  const lines: string[] = [];
  logOutput.write = (line) => void lines.push(line);
  return {
    lines,
    stop() {
      logOutput.write = write;
      return lines.join('');
    },
  };
}
