export const TIE_BREAK_KINDS = [
  'strengthOfSchedule',
  'buchholz',
  'sonnebornBerger',
  'headToHead',
  'victoryPoints',
] as const;
