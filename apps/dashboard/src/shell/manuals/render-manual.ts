import { Marked, Renderer, type Token } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import { parse } from 'node:path';

export interface Picture {
  name: string;
  caption: string;
}

export interface Manual {
  name: string;
  title: string;
  /** HTML, and the pictures between. */
  parts: (string | Picture)[];
  sections: { id: string; title: string }[];
}

const OTHER_MANUAL = /^(?:\.\/)?([\w-]+)\.md(#.*)?$/;
const PICTURE = /<p><img .*?<\/p>/;
const LESSONS = '../play/learning.md';
const WORKS_AS_IT_IS = /^(#|https?:)/;
/** As many as fit across a phone. */
const MOST_COLUMNS = 3;

const markdown = new Marked(gfmHeadingId(), {
  renderer: {
    link(link) {
      const [, manual, section = ''] = OTHER_MANUAL.exec(link.href) ?? [];
      if (manual) return Renderer.prototype.link.call(this, { ...link, href: `/rules/${manual}${section}` });
      if (link.href === LESSONS) return Renderer.prototype.link.call(this, { ...link, href: '/learn' });
      // The rest of the repository is not served, so a link into it keeps only its words.
      return WORKS_AS_IT_IS.test(link.href) ? false : this.parser.parseInline(link.tokens);
    },
    table(table) {
      // On a phone each row of a wide table is a card, whose cells carry their own headings.
      const labels = table.header.map(({ tokens }) =>
        this.parser.parseInline(tokens).replace(/<[^>]*>/g, ''),
      );
      let cell = 0;
      const html = Renderer.prototype.table
        .call(this, table)
        .replace(/<td/g, () => `<td data-label="${labels[cell++ % labels.length]}"`);
      return `<div data-scrolls data-wide="${labels.length > MOST_COLUMNS}" tabindex="0">${html}</div>`;
    },
  },
});

/** One of the project's own manuals, with the anchors that GitHub gives its headings. */
export function renderManual(name: string, text: string): Manual {
  const pictures: Picture[] = [];
  const walkTokens = (token: Token): void => {
    if (token.type === 'image') pictures.push({ name: parse(token.href).name, caption: token.text });
  };
  const html = markdown.parse(text, { async: false, walkTokens });
  const headings = getHeadingList();
  return {
    name,
    parts: html.split(PICTURE).flatMap((part, index) => [part, ...pictures.slice(index, index + 1)]),
    title: headings.find(({ level }) => level === 1)?.raw ?? name,
    sections: headings.filter(({ level }) => level === 2).map(({ id, raw }) => ({ id, title: raw })),
  };
}
