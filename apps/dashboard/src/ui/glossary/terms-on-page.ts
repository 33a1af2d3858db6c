import type { Mention, Term } from './terms';

export interface TermOnPage {
  term: Term;
  range: Range;
  /** False in a control or a heading, whose own look it would spoil, and soon after another mention of the same term. */
  isMarked: boolean;
}

export const CONTROLS = 'a, button, label, summary';
const PLAIN = 'svg, style, code, textarea, select, h1, [data-plain]';
/** In letters of text. */
const MARKED_AGAIN_AFTER = 700;

/** Every mention of a term in the text that an element shows. */
export function termsIn(root: Element, find: (text: string) => Mention[]): TermOnPage[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) => {
    if (!(node instanceof Element)) return NodeFilter.FILTER_ACCEPT;
    return node.matches(`${PLAIN}, [hidden]`) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_SKIP;
  });
  const found: TermOnPage[] = [];
  const markedAt = new Map<Term, number>();
  let letters = 0;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.nodeValue ?? '';
    for (const { term, start, end } of find(text)) {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      const isDue = letters + start - (markedAt.get(term) ?? -Infinity) > MARKED_AGAIN_AFTER;
      const isMarked = isDue && !node.parentElement?.closest(`${CONTROLS}, h2, h3`);
      if (isMarked) markedAt.set(term, letters + start);
      found.push({ term, range, isMarked });
    }
    letters += text.length;
  }
  return found;
}

export interface PointedTerm {
  term: Term;
  box: DOMRect;
}

/** The mention under a pointer, which may miss it by `slack` pixels. */
export function termAt(
  found: readonly TermOnPage[],
  { target, clientX, clientY }: MouseEvent,
  slack: number,
): PointedTerm | null {
  for (const { term, range } of found) {
    if (range.startContainer.parentElement !== target) continue;
    const box = [...range.getClientRects()].find(
      ({ left, right, top, bottom }) =>
        clientX >= left - slack &&
        clientX <= right + slack &&
        clientY >= top - slack &&
        clientY <= bottom + slack,
    );
    if (box) return { term, box };
  }
  return null;
}
