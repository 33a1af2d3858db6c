import { useCallback, useEffect, useState } from 'react';
import { linkedPlace } from './address';

export const SPEEDS = [0.5, 1, 2, 4, 8];
/** How long each step lasts at normal speed, in milliseconds. */
const BEAT = 1400;
/** A move within so many milliseconds of the last is part of a drag, or of a key held down. */
const HURRY = 150;

export interface Cursor {
  /** The earlier entry that is wanted on the map; null for the present. */
  at: number | null;
  /** The same, with the present as its entry. */
  seq: number;
  last: number;
  playing: boolean;
  /** How many moves have followed each other too fast for anything to be acted out; 0 at rest. */
  hurry: number;
  speed: number;
  /** How long a step lasts, in milliseconds. */
  beat: number;
  /** It pauses playback, and is the same function throughout. */
  goTo(seq: number | null): void;
  /** Goes to the nearest of these entries in that direction, or else to that end of the battle. */
  jump(direction: 1 | -1, among: readonly number[]): void;
  /** Goes on to this entry without pausing. */
  advance(seq: number): void;
  togglePlaying(): void;
  playFrom(seq: number): void;
  setSpeed(speed: number): void;
}

function nextAmong(seqs: readonly number[], seq: number, direction: 1 | -1): number | undefined {
  return direction === 1 ? seqs.find((each) => each > seq) : seqs.findLast((each) => each < seq);
}

function useHurry(wanted: number | null): number {
  const [moves, setMoves] = useState({ to: wanted, count: 0 });
  if (moves.to !== wanted) setMoves({ to: wanted, count: moves.count + 1 });
  useEffect(() => {
    const timer = setTimeout(() => setMoves((now) => (now.count ? { ...now, count: 0 } : now)), HURRY);
    return () => clearTimeout(timer);
  }, [wanted]);
  return Math.max(0, moves.count - 1);
}

/** The moment that is being looked at, in a log of `last` entries. */
export function useCursor(last: number): Cursor {
  const [{ wanted, playing }, set] = useState(() => ({ wanted: linkedPlace().at, playing: false }));
  const [speed, setSpeed] = useState(1);
  const goTo = useCallback(
    (seq: number | null) => set({ wanted: seq === null ? null : Math.max(1, seq), playing: false }),
    [],
  );
  const advance = useCallback(
    (seq: number) => set((now) => (now.playing ? { ...now, wanted: seq } : now)),
    [],
  );
  const hurry = useHurry(wanted);
  if (wanted !== null && wanted >= last) goTo(null);
  const at = wanted !== null && wanted < last ? wanted : null;
  const seq = at ?? last;
  return {
    at,
    seq,
    last,
    playing,
    hurry: playing ? 0 : hurry,
    speed,
    setSpeed,
    goTo,
    advance,
    beat: BEAT / speed,
    jump: (direction, among) => goTo(nextAmong(among, seq, direction) ?? (direction === 1 ? null : 1)),
    togglePlaying: () => set({ wanted: at ?? 1, playing: !playing }),
    playFrom: (from) => set({ wanted: from, playing: true }),
  };
}

/** Plays through `stops`, timing each from when it is `shown`: a live battle's past has to be fetched. */
export function usePlayback(cursor: Cursor, stops: readonly number[], shown: number): void {
  const { playing, seq, last, beat, advance } = cursor;
  const next = playing && shown === seq ? (nextAmong(stops, seq, 1) ?? last) : null;
  useEffect(() => {
    if (next === null) return undefined;
    const timer = setTimeout(() => advance(next), beat);
    return () => clearTimeout(timer);
  }, [next, beat, advance]);
}
