import type { ReactNode } from 'react';
import { Choices, Hint, Stack } from '../ui';

const LEVELS = [
  { value: 'novice', label: 'Novice', says: "It makes a beginner's slips. Good for learning the game." },
  { value: 'tactical', label: 'Tactical', says: 'It plays soundly, by rules of thumb.' },
  {
    value: 'expert',
    label: 'Expert',
    says: 'It tries its plans out first, and may take a moment over an order.',
  },
] as const;

export type Level = (typeof LEVELS)[number]['value'];

export const USUAL_LEVEL: Level = 'tactical';

export function levelOf(bot: string | null): Level {
  return LEVELS.find(({ value }) => value === bot)?.value ?? USUAL_LEVEL;
}

export function BotLevel({ value, onChange }: { value: Level; onChange(level: Level): void }): ReactNode {
  return (
    <Stack gap={2}>
      <Choices label="Level" options={LEVELS} value={value} onChange={onChange} />
      <Hint>{LEVELS.find((level) => level.value === value)?.says}</Hint>
    </Stack>
  );
}
