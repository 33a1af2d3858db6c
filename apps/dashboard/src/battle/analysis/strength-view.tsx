import type { ReactNode } from 'react';
import type { AnalysisViewProps } from './view-props';
import { SeriesChart } from './series-chart';

export function StrengthView(analysed: AnalysisViewProps): ReactNode {
  const { strength, morale, otherSeries, resources } = analysed.review;
  const others = otherSeries.filter(({ name }) => !resources.some((resource) => resource.name === name));
  return [strength, morale, ...others].map((series) => (
    <SeriesChart key={series.name} series={series} {...analysed} />
  ));
}
