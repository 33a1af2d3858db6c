export const GAME_SIDES = ['first', 'second'] as const;
