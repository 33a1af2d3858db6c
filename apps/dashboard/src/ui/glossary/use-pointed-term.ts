import { useEffect, useState } from 'react';
import { mentionFinder, type Term } from './terms';
import { CONTROLS, termAt, termsIn, type PointedTerm, type TermOnPage } from './terms-on-page';

const HIGHLIGHT = 'term';
/** In milliseconds: how long the page must be still before it is read again, and a mouse before it is answered. */
const SETTLED = 250;
const RESTED = 450;
const FINGER_SLACK = 6;

/**
 * Marks the terms in an element's text, and returns the one that is pointed at. It changes no element, so the terms
 * explain themselves in any component, and buttons stay buttons.
 */
export function usePointedTerm(root: HTMLElement | null, terms: readonly Term[]): PointedTerm | null {
  const [pointed, setPointed] = useState<PointedTerm | null>(null);
  useEffect(() => {
    if (!root) return undefined;
    const find = mentionFinder(terms);
    let found: TermOnPage[] = [];
    let reading: number | undefined;
    let resting: number | undefined;

    const read = (): void => {
      found = termsIn(root, find);
      const marked = found.flatMap(({ range, isMarked }) => (isMarked ? range : []));
      // Firefox before 140 draws no marks, but still answers the pointer.
      CSS.highlights?.set(HIGHLIGHT, new Highlight(...marked));
    };
    const observer = new MutationObserver(() => {
      clearTimeout(reading);
      reading = window.setTimeout(read, SETTLED);
    });
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['hidden'],
    });
    read();

    const hide = (): void => {
      clearTimeout(resting);
      setPointed(null);
    };
    const isIn = ({ target }: Event, selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    const hover = (event: PointerEvent): void => {
      if (event.pointerType !== 'mouse') return;
      clearTimeout(resting);
      if (isIn(event, '[role=tooltip]')) return;
      resting = window.setTimeout(() => setPointed(termAt(found, event, 0)), RESTED);
    };
    const tap = (event: MouseEvent): void => {
      clearTimeout(resting);
      if (!isIn(event, '[role=tooltip]'))
        setPointed(isIn(event, CONTROLS) ? null : termAt(found, event, FINGER_SLACK));
    };

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    document.addEventListener('pointermove', hover, options);
    document.addEventListener('click', tap, options);
    document.addEventListener('scroll', hide, options);
    document.addEventListener('keydown', ({ key }) => key !== 'Tab' && hide(), options);
    return () => {
      listening.abort();
      observer.disconnect();
      clearTimeout(reading);
      clearTimeout(resting);
      CSS.highlights?.delete(HIGHLIGHT);
    };
  }, [root, terms]);
  return pointed;
}
