const BARS = '▁▂▃▄▅▆▇█';

/** Values as a row of block characters, for text with no pictures. Rows that share `all` share a scale. */
export function sparkline(values: readonly number[], all: readonly number[]): string {
  const [least, most] = [Math.min(0, ...all), Math.max(...all)];
  return values
    .map((value) => BARS[Math.round(((value - least) / (most - least || 1)) * (BARS.length - 1))])
    .join('');
}
