import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Entry } from '../feed/feed';
import { isNotable } from './history';

export interface Cursor {
  /** The earlier entry that the map shows; null for the present. */
  at: number | null;
  /** The entries that the timeline lists, and that a step stops at. */
  stops: Entry[];
  /** Where in `stops` the map is. */
  index: number;
  everything: boolean;
  setEverything(everything: boolean): void;
  goTo(seq: number | null): void;
  goToStop(index: number): void;
}

function linkedEntry(): number | null {
  const at = Number(new URLSearchParams(location.search).get('at'));
  return Number.isInteger(at) && at > 0 ? at : null;
}

function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element &&
    target.closest('input:not([type=checkbox]), textarea, select, dialog, [role=tablist]') !== null
  );
}

/** The moment that is being looked at, kept in the address and moved by the arrow keys. */
export function useCursor(entries: readonly Entry[]): Cursor {
  const [wanted, goTo] = useState(linkedEntry);
  const [everything, setEverything] = useState(false);
  if (wanted !== null && wanted >= entries.length) goTo(null);
  const at = wanted !== null && wanted < entries.length ? wanted : null;
  const stops = useMemo(
    () => entries.filter((entry) => everything || isNotable(entry) || entry.seq === at),
    [entries, everything, at],
  );
  const index = at === null ? stops.length - 1 : stops.findIndex(({ seq }) => seq === at);
  const goToStop = (to: number): void =>
    goTo(to >= stops.length - 1 ? null : (stops[Math.max(0, to)]?.seq ?? null));

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: stops.length }[event.key];
    if (to === undefined || event.defaultPrevented || event.altKey || event.metaKey || isTyping(event))
      return;
    event.preventDefault();
    goToStop(to);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  useEffect(() => {
    // Safari throws if the address changes too often, as it would with a key held down.
    const timer = setTimeout(() => {
      if (at !== linkedEntry()) history.replaceState(null, '', addressOf(at));
    }, 150);
    return () => clearTimeout(timer);
  }, [at]);

  return { at, stops, index, everything, setEverything, goTo, goToStop };
}

export function addressOf(at: number | null): string {
  const address = new URL(location.href);
  if (at === null) address.searchParams.delete('at');
  else address.searchParams.set('at', String(at));
  return address.pathname + address.search;
}
