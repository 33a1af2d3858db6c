'use client';

import { createContext, useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { RuleLink } from '../rule-link';
import styles from './glossary.module.css';
import type { Term } from './terms';
import type { PointedTerm } from './terms-on-page';
import { usePointedTerm } from './use-pointed-term';

const NO_TERMS: readonly Term[] = [];
/** In pixels, from the term and from the window's edge. */
const GAP = 8;

export const GlossaryContext = createContext<{ terms: readonly Term[]; root: HTMLElement | null }>({
  terms: NO_TERMS,
  root: null,
});

function useGlossary(manual: string): readonly Term[] {
  const [terms, setTerms] = useState(NO_TERMS);
  useEffect(() => {
    // Without its glossary the page still works.
    fetch(`/glossary/${manual}.json`)
      .then((response) => response.json() as Promise<Term[]>)
      .then(setTerms, () => undefined);
  }, [manual]);
  return terms;
}

function Meaning({ term, box }: PointedTerm): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { current } = card;
    if (!current) return;
    const { offsetWidth, offsetHeight } = current;
    const above = box.top - offsetHeight - GAP;
    const left = Math.min(box.left, document.documentElement.clientWidth - offsetWidth - GAP);
    current.style.translate = `${Math.max(GAP, left)}px ${above < GAP ? box.bottom + GAP : above}px`;
  }, [box]);
  return (
    <div ref={card} role="tooltip" className={styles.meaning} data-plain>
      <strong>{term.names[0]}.</strong> {term.meaning} <RuleLink rule={term.rule} />
    </div>
  );
}

/**
 * Makes every term of a manual's glossary explain itself in the text inside, when it is pointed at or tapped.
 * A page needs one, and a battle's `Screen` has it. An element with `data-plain` is left alone.
 */
export function Explained({ manual, children }: { manual: string; children: ReactNode }): ReactNode {
  const terms = useGlossary(manual);
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const pointed = usePointedTerm(root, terms);
  const glossary = useMemo(() => ({ terms, root }), [terms, root]);
  return (
    <div ref={setRoot} className={styles.explained}>
      <GlossaryContext value={glossary}>{children}</GlossaryContext>
      {pointed && <Meaning {...pointed} />}
    </div>
  );
}
