import type { Point, Table } from '@sandtable/battlefield';
import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { useLayoutEffect, useMemo, useState, type RefObject } from 'react';
import type { Camera } from './map-context';
import type { Patch } from './name-placing';

/** Room for the inches along the edges, in pixels. */
const MARGIN = 22;
/** Pixels to a hundredth of an inch. */
const CLOSEST = 1.2;

/** All that is sure to show when the whole table does. */
export function frameOf({ width, depth }: Pick<Table, 'width' | 'depth'>, pixel: number): Patch {
  return { x: width / 2, y: depth / 2, across: width / 2 + MARGIN * pixel, down: depth / 2 + MARGIN * pixel };
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Zoom extends Camera {
  fit(): void;
  scaleBy(factor: number): void;
}

function boxOf(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

function showing(svg: SVGSVGElement, { left, top, right, bottom }: Box, closest = CLOSEST): ZoomTransform {
  // The style sheet says how much room the tools need, beyond the margin.
  const { scrollPaddingRight, scrollPaddingBottom } = getComputedStyle(svg);
  const width = svg.clientWidth - parseFloat(scrollPaddingRight);
  const height = svg.clientHeight - parseFloat(scrollPaddingBottom);
  const fitting = Math.min((width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top));
  return zoomIdentity
    .translate(width / 2, height / 2)
    .scale(Math.max(0.001, Math.min(closest, fitting)))
    .translate(-(left + right) / 2, -(top + bottom) / 2);
}

/** Pan and zoom by wheel, drag and pinch. A press is left alone while `claimed` says that a tool has it. */
export function useZoom(
  svg: SVGSVGElement | null,
  { width, depth }: Pick<Table, 'width' | 'depth'>,
  claimed: RefObject<boolean>,
): [ZoomTransform | null, Zoom] {
  const [transform, setTransform] = useState<ZoomTransform | null>(null);
  const [behaviour] = useState(() => zoom<SVGSVGElement, unknown>());
  const whole = useMemo(() => ({ left: 0, top: 0, right: width, bottom: depth }), [width, depth]);

  useLayoutEffect(() => {
    if (!svg) return undefined;
    behaviour
      .filter((event: MouseEvent) => event.type === 'wheel' || (!claimed.current && !event.button))
      .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform));
    select(svg).call(behaviour).on('dblclick.zoom', null);

    let fitted: ZoomTransform | undefined;
    let lastSize = '';
    const fitToSize = (): void => {
      const size = `${svg.clientWidth} ${svg.clientHeight}`;
      if (svg.clientWidth === 0 || size === lastSize) return;
      lastSize = size;
      const wasFitted = !fitted || zoomTransform(svg).k <= fitted.k * 1.001;
      fitted = showing(svg, whole);
      // The slack lets any corner be dragged out from under the tools.
      const slack = (Math.max(svg.clientWidth, svg.clientHeight) * 0.25) / fitted.k;
      behaviour.scaleExtent([fitted.k, CLOSEST]).translateExtent([
        [-slack, -slack],
        [whole.right + slack, whole.bottom + slack],
      ]);
      if (wasFitted) behaviour.transform(select(svg), fitted);
    };
    // At once, so that the page's first frame has the map.
    fitToSize();
    const observer = new ResizeObserver(fitToSize);
    observer.observe(svg);
    return () => {
      observer.disconnect();
      select(svg).on('.zoom', null);
    };
  }, [svg, behaviour, whole, claimed]);

  const controls = useMemo((): Zoom => {
    const show = (box: Box, closest?: number): void => {
      if (!svg) return;
      const [wanted, fitted] = [showing(svg, box, closest), showing(svg, whole)];
      behaviour.transform(select(svg), wanted.k > fitted.k ? wanted : fitted);
    };
    return {
      fit: () => show(whole),
      scaleBy: (factor) => svg && behaviour.scaleBy(select(svg), factor),
      frame: (points, margin = 600) => points.length > 0 && show(boxOf(points, margin)),
      reveal: (points) => {
        if (!svg) return;
        const now = zoomTransform(svg);
        const isInSight = ({ x, y }: Point): boolean => {
          const [across, down] = now.apply([x, y]);
          return across > 8 && down > 8 && across < svg.clientWidth - 8 && down < svg.clientHeight - 8;
        };
        if (!points.every(isInSight)) show(boxOf(points, 100), now.k);
      },
    };
  }, [svg, behaviour, whole]);

  return [transform, controls];
}
