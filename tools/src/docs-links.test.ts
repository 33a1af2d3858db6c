import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const ROOT = join(__dirname, '../..');
const manual = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => join(ROOT, 'docs', file));
const pages = [join(ROOT, 'README.md'), join(ROOT, 'CHANGELOG.md'), ...manual];

function prose(page: string): string {
  return readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');
}

/** The anchors that GitHub gives the page's headings. */
function anchors(page: string): string[] {
  return [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function relativeLinks(page: string): { link: string; file: string; anchor?: string }[] {
  return [...prose(page).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => {
    const [path, anchor] = link.split('#');
    return { link, file: path ? join(dirname(page), path) : page, anchor };
  });
}

test('every relative link in the docs leads to a file, and to a heading if it names one', () => {
  const broken = pages.flatMap((page) =>
    relativeLinks(page)
      .filter(
        ({ file, anchor }) => !existsSync(file) || (anchor !== undefined && !anchors(file).includes(anchor)),
      )
      .map(({ link }) => `${relative(ROOT, page)}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the index lists every page', () => {
  const index = join(ROOT, 'docs/README.md');
  const listed = [index, ...relativeLinks(index).map(({ file }) => file)];
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});
