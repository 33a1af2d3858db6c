import { Marked, Renderer } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';

export interface Manual {
  name: string;
  title: string;
  html: string;
  sections: { id: string; title: string }[];
}

const OTHER_MANUAL = /^(?:\.\/)?([\w-]+)\.md(#.*)?$/;
const WORKS_AS_IT_IS = /^(#|https?:)/;

const markdown = new Marked(gfmHeadingId(), {
  renderer: {
    link(link) {
      const [, manual, section = ''] = OTHER_MANUAL.exec(link.href) ?? [];
      if (manual) return Renderer.prototype.link.call(this, { ...link, href: `/rules/${manual}${section}` });
      // The rest of the repository is not served, so a link into it keeps only its words.
      return WORKS_AS_IT_IS.test(link.href) ? false : this.parser.parseInline(link.tokens);
    },
    table(table) {
      return `<div data-scrolls tabindex="0">${Renderer.prototype.table.call(this, table)}</div>`;
    },
  },
});

/** One of the project's own manuals, with the anchors that GitHub gives its headings. */
export function renderManual(name: string, text: string): Manual {
  const html = markdown.parse(text, { async: false });
  const headings = getHeadingList();
  return {
    name,
    html,
    title: headings.find(({ level }) => level === 1)?.raw ?? name,
    sections: headings.filter(({ level }) => level === 2).map(({ id, raw }) => ({ id, title: raw })),
  };
}
