import { useEffect } from 'react';

/** Sets the tab's title, and keeps it when Next streams in the exported page's own. */
export function useTitle(title: string): void {
  useEffect(() => {
    const wanted = `${title} · Sandtable`.replace(/\s+/g, ' ');
    const apply = (): void => {
      if (document.title !== wanted) document.title = wanted;
    };
    apply();
    const observer = new MutationObserver(apply);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    return () => observer.disconnect();
  }, [title]);
}
