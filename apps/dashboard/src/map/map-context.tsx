import type { Point } from '@sandtable/battlefield';
import {
  createContext,
  useContext,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type RefObject,
} from 'react';
import { createPortal } from 'react-dom';
import { Obstacles, ObstaclesContext } from './kept-clear';
import type { Patch } from './name-placing';

/** A mouse, a finger or the keyboard's crosshair, on the table. */
export interface MapPointer {
  /** In whole hundredths of an inch. It may lie off the table. */
  point: Point;
  /** The id of the nearest piece within a fingertip's reach. */
  piece: string | null;
  /** The `data-handle` of whatever was drawn under it, such as a waypoint. */
  handle: string | null;
  /** Hundredths of an inch to a pixel. */
  pixel: number;
  shift: boolean;
  touch: boolean;
}

export interface MapDrag {
  move(pointer: MapPointer): void;
  drop(pointer: MapPointer): void;
  /** A second finger, Escape, or the system took the pointer away. */
  cancel?(): void;
}

export interface MapInput {
  /** A press and release in one place, or Enter at the crosshair. */
  onTap?(pointer: MapPointer): void;
  /** Null when the pointer leaves. A finger never hovers. */
  onHover?(pointer: MapPointer | null): void;
  /** Asked at each press, so it must change nothing. Return a drag to take it; otherwise the map pans. */
  grab?(pointer: MapPointer): MapDrag | undefined;
  onEscape?(): void;
  /** A CSS cursor. */
  cursor?: string;
}

export interface Camera {
  /** Pans and zooms, if it must, until all of these are in sight. */
  reveal(points: readonly Point[]): void;
  /** Zooms in on these, with a margin in hundredths of an inch. */
  frame(points: readonly Point[], margin?: number): void;
}

/** What a `TableMap` lends to the rest of its page. */
export interface Stage {
  under: SVGGElement | null;
  over: SVGGElement | null;
  overlay: HTMLElement | null;
  pixel: number;
  /** The table with its margins. */
  frame: Patch | null;
  camera: Camera;
}

export const NO_STAGE: Stage = {
  under: null,
  over: null,
  overlay: null,
  pixel: 1,
  frame: null,
  camera: { reveal: () => undefined, frame: () => undefined },
};

interface Wiring {
  inputs: RefObject<MapInput | null>[];
  setStage(stage: Stage): void;
}

const StageContext = createContext(NO_STAGE);
export const WiringContext = createContext<Wiring>({ inputs: [], setStage: () => undefined });
export const PixelContext = createContext<number | null>(null);

/** Joins one `TableMap` to the panels that draw on it and take its input. */
export function MapProvider({ children }: { children: ReactNode }): ReactNode {
  const [stage, setStage] = useState(NO_STAGE);
  const [obstacles] = useState(() => new Obstacles());
  const wiring = useMemo<Wiring>(() => ({ inputs: [], setStage }), []);
  return (
    <WiringContext value={wiring}>
      <StageContext value={stage}>
        <ObstaclesContext value={obstacles}>{children}</ObstaclesContext>
      </StageContext>
    </WiringContext>
  );
}

/** Takes the map's input while this is mounted and `input` is not null. Of several, the last mounted wins. */
export function useMapInput(input: MapInput | null): void {
  const { inputs } = useContext(WiringContext);
  const latest = useRef(input);
  useLayoutEffect(() => {
    latest.current = input;
  });
  useLayoutEffect(() => {
    inputs.push(latest);
    return () => void inputs.splice(inputs.indexOf(latest), 1);
  }, [inputs]);
}

/** Hundredths of an inch to a pixel, at the present zoom. */
export function usePixel(): number {
  const stage = useContext(StageContext);
  return useContext(PixelContext) ?? stage.pixel;
}

export function useFrame(): Patch | null {
  return useContext(StageContext).frame;
}

export function useCamera(): Camera {
  return useContext(StageContext).camera;
}

/** Draws SVG on the map, in table coordinates: above the pieces, or `under` them. */
export function OnMap({ under, children }: { under?: boolean; children: ReactNode }): ReactNode {
  const layer = useContext(StageContext)[under ? 'under' : 'over'];
  return layer && createPortal(children, layer);
}

/** Floats HTML at the foot of the map. */
export function OverMap({ children }: { children: ReactNode }): ReactNode {
  const { overlay } = useContext(StageContext);
  return overlay && createPortal(children, overlay);
}
