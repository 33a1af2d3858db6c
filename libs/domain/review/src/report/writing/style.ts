import { PALETTE, SANS, SERIF } from '../drawing/palette';

const { ink, muted, line, sunken, surface, accent } = PALETTE;

/** It is written out as text, so it may hold no double quote, ampersand or angle bracket. */
export const STYLE = `
* { box-sizing: border-box; }
html { background: ${sunken}; color: ${ink}; font: 16px/1.55 ${SERIF}; print-color-adjust: exact; }
body { margin: 0; overflow-wrap: anywhere; }
main { max-width: 800px; margin: 0 auto; padding: 48px 50px; background: ${surface}; }
header { margin-bottom: 1.2em; padding-bottom: 0.6em; border-bottom: 3px double ${ink}; }
header p { margin: 0; color: ${muted}; }
.kicker, h2, th { font: 600 0.75rem/1.4 ${SANS}; letter-spacing: 0.1em; text-transform: uppercase; }
header .kicker { color: ${accent}; }
h1 { margin: 0.1em 0; font-size: 2.5rem; font-weight: 600; line-height: 1.15; }
h2 { margin: 2.6em 0 1em; padding-bottom: 0.3em; border-bottom: 1px solid ${ink}; font-size: 0.85rem; }
h3, h4 { margin: 1.2em 0 0.3em; font-size: 1.15rem; line-height: 1.3; }
h2, h3, h4 { break-after: avoid; }
p, ul, ol { margin: 0 0 0.7em; orphans: 3; widows: 3; }
ul, ol { padding-left: 1.4em; }
li { margin-bottom: 0.35em; }
a { color: ${accent}; }
code { font-size: 0.8rem; }
.lead { font-size: 1.2rem; line-height: 1.45; }
.quiet, figcaption, blockquote footer { color: ${muted}; font: 0.8rem/1.45 ${SANS}; }
.key { break-before: avoid; }
.side { width: 0.7em; height: 0.7em; margin-right: 0.35em; }
.shared { position: absolute; width: 0; height: 0; }
.columns { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 28px; }
figure { margin: 0.5em 0 0.9em; }
figure h3 { margin-top: 0.4em; font-size: 1rem; }
figure svg, figure img { display: block; max-width: 100%; height: auto; margin: 0 auto 4px; }
.photo { text-align: center; }
.photo img { max-height: 110mm; }
.lull { display: flow-root; margin: 1.2em 0; }
.lull figure[id] { float: right; width: 42%; margin: -2em 0 0 20px; }
blockquote { margin: 0.8em 0; padding: 0.1em 0 0.1em 1em; border-left: 3px solid ${PALETTE['line-strong']}; }
blockquote p { margin: 0; font-style: italic; white-space: pre-line; }
table { width: 100%; margin: 0.5em 0 1em; border-collapse: collapse; font: 0.82rem/1.35 ${SANS}; }
th, td { padding: 4px 10px 4px 0; border-bottom: 1px solid ${line}; text-align: left; vertical-align: top; overflow-wrap: break-word; }
th { color: ${muted}; font-size: 0.68rem; letter-spacing: 0.05em; vertical-align: bottom; }
.number { padding: 4px 0 4px 10px; text-align: right; font-variant-numeric: tabular-nums; }
figure, blockquote, tr, li, .lull, section:has(code) { break-inside: avoid; }
@media screen and (max-width: 640px) {
  main { padding: 24px 16px; }
  h1 { font-size: 1.9rem; }
  section { overflow-x: auto; }
  .columns { grid-template-columns: minmax(0, 1fr); }
}
@page {
  size: A4;
  margin: 14mm 15mm 16mm;
  @bottom-center { content: counter(page); color: ${muted}; font: 9pt ${SANS}; }
}
@media print {
  html, main { background: none; }
  html { font-size: 10pt; }
  main { max-width: none; padding: 0; }
  a { color: inherit; text-decoration: none; }
  /* A browser prints each map's textures as bitmaps, a megabyte a map. */
  [fill^=url] { fill: none; }
  .turn figure svg { max-height: 100mm; }
}
`;
