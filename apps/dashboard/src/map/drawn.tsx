import type { Mark } from '@sandtable/review';
import { createElement, memo, type ReactNode } from 'react';

function propertyName(attribute: string): string {
  if (/^(data|aria)-/.test(attribute)) return attribute;
  return attribute.replace(/-([a-z])/g, (_dash, letter: string) => letter.toUpperCase());
}

function elementOf(content: Mark | string): ReactNode {
  if (typeof content === 'string') return content;
  const properties = Object.entries(content.attributes).map(([name, value]) => [propertyName(name), value]);
  return createElement(content.tag, Object.fromEntries(properties), ...content.children.map(elementOf));
}

/** SVG that the review library has drawn. Keep `mark` the same object, and it is rendered only once. */
export const Drawn = memo(function Drawn({ mark }: { mark: Mark }) {
  return elementOf(mark);
});
