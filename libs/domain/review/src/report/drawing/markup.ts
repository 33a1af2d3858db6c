export type Attributes = Record<string, string | number | undefined>;

/** An SVG or HTML element as plain data. The report writes it as text, and the dashboard gives it to React. */
export interface Mark {
  tag: string;
  attributes: Attributes;
  children: (Mark | string)[];
}

/** What does not apply can be left in a list as false, null or undefined. */
export type Content = Mark | string | false | null | undefined | readonly Content[];

function flattened(content: Content): (Mark | string)[] {
  if (Array.isArray(content)) return content.flatMap(flattened);
  return content ? [content as Mark | string] : [];
}

export function mark(tag: string, attributes: Attributes = {}, ...content: Content[]): Mark {
  return { tag, attributes, children: flattened(content) };
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const EMPTY_IN_HTML = new Set(['meta', 'img', 'br']);
const NOT_IN_XML = /(?![\n\t])[\p{Cc}\p{Surrogate}\uFFFE\uFFFF]/gu;

/** Safe between tags and inside double quotes. */
function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign).replace(NOT_IN_XML, '\uFFFD');
}

/** Every text and attribute is escaped: there is no way to put raw markup in a tree. */
export function markupOf(content: Content): string {
  return flattened(content)
    .map((each) => {
      if (typeof each === 'string') return escaped(each);
      const attributes = Object.entries(each.attributes)
        .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escaped(String(value))}"`))
        .join('');
      const opening = `<${each.tag}${attributes}>`;
      return EMPTY_IN_HTML.has(each.tag) ? opening : `${opening}${markupOf(each.children)}</${each.tag}>`;
    })
    .join('');
}
