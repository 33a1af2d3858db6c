import { logOutput } from '../log';

/** Keeps the log's lines off the terminal until `stop`, which gives them all. */
export function captureLog(): { lines: string[]; stop(): string } {
  const lines: string[] = [];
  const spy = jest.spyOn(logOutput, 'write').mockImplementation((line) => void lines.push(line));
  return {
    lines,
    stop() {
      spy.mockRestore();
      return lines.join('');
    },
  };
}
