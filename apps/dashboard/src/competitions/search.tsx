import { useState, type ReactNode } from 'react';
import styles from './competitions.module.css';

export const WORTH_SEARCHING = 12;

/** Without case or accents, so that "zoe" finds Zoë. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

export function SearchBox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(value: string): void;
}): ReactNode {
  return (
    <input
      type="search"
      className={styles.search}
      aria-label={label}
      placeholder={label}
      maxLength={100}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** The items that match what is typed into a box, which is there only when the list is long. A number must match whole. */
export function useSearch<Item>(
  items: readonly Item[],
  label: string,
  termsOf: (item: Item) => (string | number | null | undefined)[],
): [found: readonly Item[], box: ReactNode] {
  const [typed, setTyped] = useState('');
  if (items.length < WORTH_SEARCHING) return [items, null];
  const wanted = plain(typed);
  const matches = (term: string | number | null | undefined): boolean =>
    typeof term === 'string' ? plain(term).includes(wanted) : String(term) === wanted;
  return [
    items.filter((item) => termsOf(item).some(matches)),
    <SearchBox label={label} value={typed} onChange={setTyped} />,
  ];
}
