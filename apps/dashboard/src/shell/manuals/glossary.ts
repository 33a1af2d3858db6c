import type { Term } from '../../ui/glossary/terms';

const ENTRY = /^- \[(.+?)\]\((#[\w-]+)\): (.+)$/gm;

/** The terms under a manual's "Glossary" heading. Each is a line such as `- [Rally, rallies](#rallying): Its meaning.` */
export function glossaryOf(name: string, text: string): Term[] {
  const [, glossary = ''] = text.split(/^## Glossary$/m);
  return [...glossary.matchAll(ENTRY)].map(([, names = '', section, meaning = '']) => ({
    names: names.split(', '),
    meaning,
    rule: `${name}${section}`,
  }));
}
