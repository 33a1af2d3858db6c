import type { BrowserContext } from '@playwright/test';
import { createRequire } from 'node:module';

const load = createRequire(__filename);
const { api, javascript } = load('@mdn/browser-compat-data');
const stated: Record<string, number> = load('../../../../oldest-browsers.json');
const OLDEST = { ...stated, safari_ios: stated['safari']! };

function versionOf(text: unknown): number {
  return typeof text === 'string' ? parseFloat(text.replace('≤', '')) : Infinity;
}

/** Whether one of the oldest browsers lacks a feature that its later versions have. */
function cameLater({ __compat }: any): boolean {
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const supports = [__compat?.support[browser] ?? []].flat().filter(({ flags }) => !flags);
    const first = Math.min(...supports.map(({ version_added }) => versionOf(version_added)));
    return first > oldest && first < Infinity;
  });
}

/** Where a member may be, as paths from `window`. MDN marks static members in its web APIs, but not in JavaScript's. */
function pathsOf(name: string, member: string): string[][] {
  if (name === 'Window') return [[member]];
  if (member.endsWith('_static')) return [[name, member.replace('_static', '')]];
  return [[name, 'prototype', member], ...(name in api ? [] : [[name, member]])];
}

const TOO_NEW = Object.entries<any>({ ...api, ...javascript.builtins }).flatMap(([name, feature]) => [
  ...Object.keys(feature)
    .filter((member) => cameLater(feature[member]))
    .flatMap((member) => pathsOf(name, member)),
  ...(cameLater(feature) ? [[name]] : []),
]);

/**
 * Takes from every page whatever MDN's data says is newer than our oldest browsers, so that using it fails a test.
 * Playwright's `evaluateAll` then cannot find elements by role, for which it needs the page's `checkVisibility`.
 */
export async function actAsOldestBrowser(context: BrowserContext): Promise<void> {
  await context.addInitScript((paths) => {
    for (const path of paths) {
      const holder = path.slice(0, -1).reduce((object: any, name) => object?.[name], globalThis);
      if (holder) Reflect.deleteProperty(holder, path.at(-1)!);
    }
  }, TOO_NEW);
}
