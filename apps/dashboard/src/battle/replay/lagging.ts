import { memo, type ReactNode } from 'react';

const DRAWN_EVERY = 15;

/** More than a few quick taps: a drag, or a key held down. Only the pieces can be followed at that speed. */
export function isRacing({ hurry }: { hurry: number }): boolean {
  return hurry > 3;
}

/** In a race it is drawn at only a few of the moves, which leaves the other frames to the map. */
export const Lagging = memo(
  ({ children }: { hurry: number; children: ReactNode }): ReactNode => children,
  (_, next) => isRacing(next) && next.hurry % DRAWN_EVERY !== 0,
);
