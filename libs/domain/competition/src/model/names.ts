/** Names and labels are the same whatever their letter case and spacing. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[‐‑–—]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}
