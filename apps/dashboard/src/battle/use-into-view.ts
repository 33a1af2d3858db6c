import type { BattleView, Seat } from '@sandtable/battle';
import { useEffect, type RefObject } from 'react';
import { wantsMotion } from '../map/motion';

/** So much of a card must show for its question and its first buttons to be seen, in pixels. */
const HEAD = 200;
const REQUESTS = ['TakeBackRequestPrompt', 'DrawOfferPrompt'];

/** Names what a seat is being asked, so that a new question can be told from the last. Null if nothing. */
export function questionFor(
  { prompts }: BattleView,
  seat: Seat | null,
  card: string | undefined,
): string | null {
  const asked = prompts.filter(
    (prompt) => prompt.seat === seat && (prompt.required || REQUESTS.includes(prompt.type)),
  );
  return [card ?? [], ...asked.map(({ type, text }) => `${type} ${text}`)].flat().join() || null;
}

/**
 * Brings the head of a card into view whenever it has a new `question`. The card's `scroll-margin-top` says
 * how much of the screen is covered.
 */
export function useIntoView(card: RefObject<HTMLElement | null>, question: string | null): void {
  useEffect(() => {
    const element = card.current;
    if (!element || !question) return;
    for (const part of element.children) part.scrollTop = 0;
    // Nobody's chat or note is pulled from under them.
    if (document.activeElement?.matches('input[type=text], input:not([type]), textarea')) return;
    const { top, height } = element.getBoundingClientRect();
    const above = top - parseFloat(getComputedStyle(element).scrollMarginTop);
    const below = top + Math.min(HEAD, height) - innerHeight;
    const distance = above < 0 ? above : Math.max(0, Math.min(below, above));
    if (distance !== 0) scrollBy({ top: distance, behavior: wantsMotion() ? 'smooth' : 'instant' });
  }, [card, question]);
}
