import { markupOf, type Content } from './markup';

/** The dashboard's light design tokens. Drawings name a token, so that they follow the dashboard's theme. */
export const PALETTE = {
  surface: '#fdfcf9',
  sunken: '#f1eee6',
  line: '#dfdacd',
  'line-strong': '#bdb6a4',
  ink: '#23251f',
  muted: '#5f6056',
  accent: '#41602f',
  shade: '#2b261424',
  blue: '#235ea8',
  'blue-soft': '#dfeaf8',
  red: '#b5342a',
  'red-soft': '#f9e2de',
  'map-ground': '#f5f0de',
  'map-grid': '#6b5f3c1f',
  'map-ink': '#3c382b',
  'map-woods': '#c3d6a4',
  'map-woods-ink': '#6c8c4f',
  'map-hill': '#c79a4d29',
  'map-contour': '#b4844a',
  'map-water': '#b9d8e4',
  'map-water-ink': '#6ba1b8',
  'map-field': '#efe2b0',
  'map-field-ink': '#cdb975',
  'map-broken': '#e4dcc6',
  'map-stone': '#8b8370',
  'map-road': '#fffaf0',
  'map-road-edge': '#b5a585',
  'map-building': '#c9bba6',
  'map-smoke': '#9a9a98',
  'map-highlight': '#c98500',
};

export type Colour = keyof typeof PALETTE;

export const SERIF = 'Iowan Old Style, Charter, Palatino Linotype, Georgia, Liberation Serif, serif';
export const SANS = 'Inter, system-ui, Segoe UI, Roboto, Liberation Sans, sans-serif';

export function paint(colour: Colour): string {
  return `var(--${colour})`;
}

/** Markup for use outside the dashboard. Only attributes can match, since text has its quotes escaped. */
export function paintedMarkup(content: Content): string {
  return markupOf(content).replace(
    / (fill|stroke)="var\(--([a-z-]+)\)"/g,
    (_all, name: string, colour: Colour) => ` ${name}="${PALETTE[colour]}"`,
  );
}
