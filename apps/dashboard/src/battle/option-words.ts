import { CORRESPONDENCE_CLOCK, counted } from '@sandtable/battle';
import { inWords } from '../ui/words';

export function settingInWords({ kind, value }: { kind: string; value: string }): string {
  if (kind === 'boolean') return value === 'true' ? 'On' : 'Off';
  return kind === 'choice' ? inWords(value) : value;
}

function spanInWords(seconds: number): string {
  const units = [
    [86_400, 'day'],
    [3600, 'hour'],
    [60, 'minute'],
  ] as const;
  const [length, name] = units.find(([each]) => seconds % each === 0) ?? [1, 'second'];
  return counted(seconds / length, name);
}

export function clockInWords(
  chosen: { seconds: number; increment: number } | null,
  correspondence = false,
): string {
  const clock = chosen ?? (correspondence ? CORRESPONDENCE_CLOCK : null);
  if (!clock) return 'No clock';
  return `${spanInWords(clock.seconds)} each${clock.increment > 0 ? `, plus ${spanInWords(clock.increment)} a decision` : ''}`;
}
