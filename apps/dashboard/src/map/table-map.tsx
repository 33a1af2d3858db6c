import type { Table } from '@sandtable/battlefield';
import { useContext, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { NO_STAGE, PixelContext, WiringContext, type MapInput } from './map-context';
import { Pin } from './marks';
import { useRuler } from './ruler';
import styles from './table-map.module.css';
import { Clouds, Ground, Lettering } from './terrain';
import { CROSSHAIR_HELP, useCrosshair } from './use-crosshair';
import { useGestures } from './use-gestures';
import { frameOf, useZoom } from './use-zoom';

export interface TableMapProps {
  table: Table;
  /** SVG in table coordinates: the pieces. */
  children?: ReactNode;
  /** A card about the piece that is pointed at. */
  describe?(piece: string): ReactNode;
  /** A tap that no tool wanted: on a piece, or on nothing. */
  onPick?(piece: string | null): void;
}

function ScaleBar({ pixel }: { pixel: number }): ReactNode {
  const inches = [1, 2, 3, 6, 12, 24, 48, 120].find((length) => (length * 100) / pixel >= 56) ?? 240;
  return (
    <div className={styles.scale} style={{ width: (inches * 100) / pixel }}>
      {inches} {inches === 1 ? 'inch' : 'inches'}
    </div>
  );
}

/** A table as a staff map that fills its parent, with pan, zoom and a ruler. It needs a `MapProvider`. */
export function TableMap({ table, children, describe, onPick }: TableMapProps): ReactNode {
  const { inputs, setStage } = useContext(WiringContext);
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const [under, setUnder] = useState<SVGGElement | null>(null);
  const [over, setOver] = useState<SVGGElement | null>(null);
  const [overlay, setOverlay] = useState<HTMLElement | null>(null);
  const [pointed, setPointed] = useState<string | null>(null);
  const claimed = useRef(false);
  const [transform, zoom] = useZoom(svg, table, claimed);
  const ruler = useRuler(table);
  const pixel = 1 / (transform?.k ?? 1);

  function input(): MapInput {
    if (ruler.on) return ruler.input;
    const tool = inputs.findLast(({ current }) => current)?.current;
    return {
      ...tool,
      onHover: (pointer) => {
        setPointed(pointer?.piece ?? null);
        tool?.onHover?.(pointer);
      },
      onTap: (pointer) => {
        // On a phone the card would cover the map while orders are given.
        setPointed(pointer.touch && tool?.onTap ? null : pointer.piece);
        if (tool?.onTap) tool.onTap(pointer);
        else onPick?.(pointer.piece);
      },
    };
  }
  useGestures(svg, table, input, claimed);
  const crosshair = useCrosshair(table, input, zoom);

  const { width, depth } = table;
  const frame = useMemo(() => frameOf({ width, depth }, pixel), [width, depth, pixel]);
  const isMeasured = transform !== null;
  useLayoutEffect(() => {
    if (isMeasured) setStage({ under, over, overlay, pixel, frame, camera: zoom });
    return () => setStage(NO_STAGE);
  }, [setStage, isMeasured, under, over, overlay, pixel, frame, zoom]);

  const ground = { width, depth, terrain: table.terrain };
  const card = pointed && table.pieces.some(({ id }) => id === pointed) && describe?.(pointed);
  return (
    <div className={styles.map} data-crosshair={Boolean(crosshair.point)}>
      {/* In a picture of its own, the ground is not painted again whenever a piece changes. */}
      <svg className={styles.ground} aria-hidden>
        {transform && (
          <PixelContext value={pixel}>
            <g transform={transform.toString()}>
              <Ground {...ground} />
              <Lettering {...ground} />
            </g>
          </PixelContext>
        )}
      </svg>
      <svg
        ref={setSvg}
        role="application"
        aria-label="Map"
        aria-description={CROSSHAIR_HELP}
        tabIndex={0}
        {...crosshair.handlers}
      >
        {transform && (
          <PixelContext value={pixel}>
            <g transform={transform.toString()} data-table>
              {/* A portal listens for focus, and Chromium makes a tab stop of any SVG element that does. */}
              <g ref={setUnder} tabIndex={-1} />
              {children}
              <Clouds smoke={table.smoke} />
              <g ref={setOver} tabIndex={-1} />
              {ruler.drawing}
              {crosshair.point && (
                <Pin at={crosshair.point}>
                  <path className={styles.crosshair} d="M-14 0h10M4 0h10M0-14v10M0 4v10" />
                </Pin>
              )}
            </g>
          </PixelContext>
        )}
      </svg>
      <div className={styles.tools} data-repeats>
        <Button tone="quiet" icon="plus" label="Zoom in" onClick={() => zoom.scaleBy(1.5)} />
        <Button tone="quiet" icon="minus" label="Zoom out" onClick={() => zoom.scaleBy(1 / 1.5)} />
        <Button tone="quiet" icon="fit" label="Show the whole table" onClick={zoom.fit} />
        <Button tone="quiet" icon="ruler" label="Ruler" pressed={ruler.on} onClick={ruler.toggle} />
      </div>
      {transform && <ScaleBar pixel={pixel} />}
      {card && <div className={styles.card}>{card}</div>}
      <div className={styles.foot}>
        {ruler.on && (
          <p className={styles.help}>Drag, or pick two places. Pieces are measured from their edges.</p>
        )}
        {crosshair.point && <p className={styles.help}>{CROSSHAIR_HELP}</p>}
        <div ref={setOverlay} className={styles.overlay} />
      </div>
    </div>
  );
}

/** A small, still picture of a table, with no lettering. */
export function TablePicture({ table, children }: Pick<TableMapProps, 'table' | 'children'>): ReactNode {
  return (
    <svg
      className={styles.picture}
      viewBox={`0 0 ${table.width} ${table.depth}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <PixelContext value={Math.max(14, table.width / 400)}>
        <Ground width={table.width} depth={table.depth} terrain={table.terrain} />
        {children}
      </PixelContext>
    </svg>
  );
}
