import { defaultRangeExtractor, useVirtualizer, type Range, type Virtualizer } from '@tanstack/react-virtual';
import { useCallback, useEffectEvent, useLayoutEffect, useRef, type RefObject, type UIEvent } from 'react';
import type { Line } from './lines';

/** Within so many pixels of the end, the list follows new entries. */
const NEAR_THE_END = 80;
/** A line further out of sight than this is a new screenful, which waits for the scrubber to rest so many milliseconds. */
const [NEARBY, REST] = [3, 80];
const USUAL_HEIGHT: Record<Line['type'], number> = { turn: 30, part: 26, entry: 56 };

interface Window {
  list: RefObject<HTMLDivElement | null>;
  virtual: Virtualizer<HTMLDivElement, Element>;
  /** The heading of the turn at the top, which stays in sight. */
  pinned: number;
  onScroll(event: UIEvent<HTMLElement>): void;
}

function turnAbove(lines: readonly Line[], index: number): number {
  while (index > 0 && lines[index]?.type !== 'turn') index -= 1;
  return index;
}

/** Which lines are in sight. It keeps the `current` one there, or the end while `at` is the present. */
export function useWindow(lines: readonly Line[], current: number, at: number | null): Window {
  const list = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: lines.length,
    getScrollElement: () => list.current,
    getItemKey: useCallback((index: number) => lines[index]?.key ?? index, [lines]),
    estimateSize: (index) => USUAL_HEIGHT[lines[index]?.type ?? 'entry'],
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([turnAbove(lines, range.startIndex), ...defaultRangeExtractor(range)])].sort(
          (a, b) => a - b,
        ),
      [lines],
    ),
    overscan: 3,
    scrollPaddingStart: 60,
    scrollPaddingEnd: 60,
    useFlushSync: false,
  });

  const following = useRef(true);
  const hasOpened = useRef(at === null);
  const lastTop = useRef(0);
  const showCurrent = useEffectEvent(() => virtual.scrollToIndex(Math.max(0, current)));
  const isNearby = useEffectEvent(() => {
    const { startIndex = current, endIndex = current } = (hasOpened.current && virtual.range) || {};
    hasOpened.current = true;
    return startIndex - NEARBY <= current && current <= endIndex + NEARBY;
  });
  const currentKey = lines[current]?.key;
  useLayoutEffect(() => {
    following.current = true;
  }, [at]);
  useLayoutEffect(() => {
    if (at === null) return undefined;
    if (isNearby()) return void showCurrent();
    const timer = setTimeout(() => showCurrent(), REST);
    return () => clearTimeout(timer);
  }, [at, currentKey]);

  const [height, room] = [virtual.getTotalSize(), virtual.scrollRect?.height];
  useLayoutEffect(() => {
    if (at === null && following.current) virtual.scrollToOffset(height);
  }, [virtual, at, height, room]);

  function onScroll({
    currentTarget: { scrollHeight, scrollTop, clientHeight },
  }: UIEvent<HTMLElement>): void {
    // Only scrolling up lets go of the end: the list also falls short of it when the controls grow.
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) following.current = true;
    else if (scrollTop < lastTop.current) following.current = false;
    lastTop.current = scrollTop;
  }
  return { list, virtual, onScroll, pinned: turnAbove(lines, virtual.range?.startIndex ?? 0) };
}
