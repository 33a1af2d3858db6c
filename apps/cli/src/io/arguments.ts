import { InvalidArgumentError } from 'commander';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It may not be empty.');
  return text;
}

export function decimal(text: string): number {
  if (/^(\d{1,6}(\.\d*)?|\.\d+)$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('It must be a number such as 12 or 7.5.');
}
