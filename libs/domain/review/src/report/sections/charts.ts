import { groupBy, SIDES, type Side } from '@sandtable/battle';
import type { Series } from '../../analysis';
import { atEndOfTurn } from '../../analysis/statistics/series';
import { figureOf } from '../charts/axis';
import { COMMAND_CHART_KEY, commandChart } from '../charts/command-chart';
import { FIRE_CHART_KEY, fireChart } from '../charts/fire-chart';
import { sparkline } from '../charts/sparkline';
import { timeChart } from '../charts/time-chart';
import type { Sources } from '../dossier';
import { paragraph, present, section, table, type Block, type Figure, type Section } from '../writing/blocks';
import { sideName } from './forces';

export const FULL_WIDTH = 700;
const HALF_WIDTH = 336;
const HEIGHT = 170;
const EXCHANGES_IN_TEXT = 5;

function sparklines({ review }: Sources, series: Series): Block[] {
  const turns = [
    (review.turns.find(({ turn }) => turn > 0)?.turn ?? 1) - 1,
    ...review.turns.flatMap(({ turn }) => (turn > 0 ? [turn] : [])),
  ];
  const valuesOf = (side: Side): number[] => turns.map((turn) => atEndOfTurn(series, turn)?.[side] ?? 0);
  const rows = SIDES.map((side) => {
    const values = valuesOf(side);
    return [
      review.sides[side],
      sparkline(values, SIDES.flatMap(valuesOf)),
      figureOf(values[0] ?? 0),
      figureOf(values.at(-1) ?? 0),
    ];
  });
  return present(table(['Force', 'Turn by turn', 'Start', 'End'], rows, 2));
}

export function seriesFigure(
  sources: Sources,
  name: string,
  series: Series,
  width: number,
  chart = timeChart,
): Figure {
  const draw = (): ReturnType<typeof timeChart> => chart(sources.review, series, width, HEIGHT);
  return { kind: 'figure', name, title: series.name, draw, inText: sparklines(sources, series) };
}

function commandOf(sources: Sources): Section | undefined {
  const { resources, turns } = sources.review;
  const kinds = [...groupBy(resources, ({ name }) => name)];
  const width = kinds.length > 1 ? HALF_WIDTH : FULL_WIDTH;
  const figures = kinds.map(([title, accounts], index): Figure => ({
    kind: 'figure',
    name: `command-${index + 1}`,
    title,
    inText: [],
    draw: () => commandChart(accounts, turns, width, HEIGHT),
  }));
  const rows = resources.map(({ name, side, opening, gained, spent, wasted, left }) => [
    sideName(sources, side),
    name,
    ...[opening, gained, spent, wasted, left].map(String),
  ]);
  return section(
    'Command',
    kinds.length > 1 ? { kind: 'columns', blocks: figures } : figures,
    kinds.length > 0 && { kind: 'key', text: COMMAND_CHART_KEY },
    table(['Force', 'Resource', 'At the start', 'Gained', 'Spent', 'Wasted', 'Left'], rows, 2),
  );
}

function fireOf({ review, cast }: Sources): Section | undefined {
  const figures = SIDES.flatMap((side): Figure[] => {
    const own = review.exchanges.filter((exchange) => exchange.side === side);
    if (own.length === 0) return [];
    const rows = own
      .slice(0, EXCHANGES_IN_TEXT)
      .map(({ by, target, shots, hits, kills }) => [
        cast.name(by),
        cast.name(target),
        ...[shots, hits, kills].map(String),
      ]);
    const chart = fireChart(review.exchanges, side, cast, HALF_WIDTH);
    const caption = chart.leftOut > 0 ? 'There is room for only the most harmful fire.' : undefined;
    const inText = present(
      table(['Firer', 'Target', 'Dice', 'Hits', 'Kills'], rows, 2),
      own.length > rows.length &&
        paragraph(`These are the ${rows.length} most harmful of ${own.length} pairings.`),
    );
    return [
      {
        kind: 'figure',
        name: `fire-${side}`,
        title: `Fire by ${review.sides[side]}`,
        draw: () => chart,
        caption,
        inText,
      },
    ];
  });
  return section(
    'Who fired at whom',
    figures.length > 0 && [
      { kind: 'columns', blocks: figures },
      { kind: 'key', text: FIRE_CHART_KEY },
    ],
  );
}

export function chartSections(sources: Sources): (Section | undefined)[] {
  const { strength, morale, turningPoints } = sources.review;
  const flags = turningPoints.length > 0 ? ' The numbers are the turning points.' : '';
  const [blue, red] = SIDES.map((side) => sources.review.sides[side]);
  const figures = [
    seriesFigure(sources, 'strength', strength, HALF_WIDTH),
    seriesFigure(sources, 'morale', morale, HALF_WIDTH),
  ];
  const key: Block = { kind: 'key', text: `Solid blue: ${blue}. Dashed red: ${red}.${flags}` };
  return [
    section('Strength and morale', { kind: 'columns', blocks: figures }, key),
    commandOf(sources),
    fireOf(sources),
  ];
}
