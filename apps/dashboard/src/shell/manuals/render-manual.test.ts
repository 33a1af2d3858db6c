import { renderManual } from './render-manual';

test('each cell of a table that is too wide for a phone carries its heading', () => {
  const table =
    '| Gun | **Range** | 6" | Dice |\n| - | - | -: | - |\n| Long | 24 | 3 | 8 |\n| Short | 12 | 4 | 6 |';
  const [html] = renderManual('sample', table).parts as [string];
  expect(html).toContain('data-wide="true"');
  const labels = ['Gun', 'Range', '6&quot;', 'Dice'];
  expect([...html.matchAll(/<td data-label="([^"]*)"/g)].map(([, label]) => label)).toEqual([
    ...labels,
    ...labels,
  ]);
});
