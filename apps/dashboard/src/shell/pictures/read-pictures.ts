import { build } from 'esbuild';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { readCourses } from '../learn/courses';
import { workspacePath } from '../workspace-path';
import type * as Drawing from './draw-pictures';

const SOURCE = workspacePath('apps/dashboard/src/shell/pictures/draw-pictures.tsx');

/** Next.js runs no component with hooks in a route, so the map's code and its styles are bundled apart. */
async function drawAll(): Promise<Record<string, string>> {
  const { outputFiles } = await build({
    entryPoints: [SOURCE],
    bundle: true,
    platform: 'node',
    jsx: 'automatic',
    minifyWhitespace: true,
    outdir: 'pictures',
    write: false,
  });
  const output = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const bundled = { exports: {} as typeof Drawing };
  compileFunction(output('.js'), ['module', 'require'])(bundled, createRequire(SOURCE));
  return bundled.exports.drawPictures(readCourses(), output('.css'));
}

let pictures: ReturnType<typeof drawAll> | undefined;

/** SVG files by name, drawn during the build so that a page can show troops without loading any rules. */
export function readPictures(): Promise<Record<string, string>> {
  return (pictures ??= drawAll());
}
